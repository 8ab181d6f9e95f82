// Finds quoted passages in their source.

const cut = /\[[^\]]*\]|\((?:…|\.\.\.)\)|…|\.\.\./;

/** Cuts a text into pieces, {text, tag}, whose tag is "mark" where it holds one of the passages. */
export function markPassages(text, passages) {
  const spans = passages.flatMap((passage) => spansOf(text, passage)).sort((a, b) => a.start - b.start);
  const pieces = [];
  let position = 0;
  for (const { start, end } of spans) {
    if (end <= position) continue;
    pieces.push({ text: text.slice(position, Math.max(start, position)) }, { text: text.slice(Math.max(start, position), end), tag: "mark" });
    position = end;
  }
  return [...pieces, { text: text.slice(position) }];
}

// A writer may change case and punctuation, and mark cuts.
function spansOf(text, passage) {
  const start = passage.length > 40 ? text.indexOf(passage) : -1;
  if (start >= 0) return [{ start, end: start + passage.length }];
  const spans = [];
  for (const part of passage.split(cut)) {
    const words = part.match(/[\p{L}\p{N}]+/gu);
    if (!words) continue;
    const pattern = new RegExp(`(?:^|([^\\p{L}\\p{N}]))${words.join("[^\\p{L}\\p{N}]+")}(?![\\p{L}\\p{N}])`, "giu");
    pattern.lastIndex = spans.at(-1)?.end ?? 0;
    const match = pattern.exec(text);
    if (match) spans.push({ start: match.index + (match[1]?.length ?? 0), end: pattern.lastIndex });
  }
  return spans;
}
