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

const wordsOf = (text) => [...text.matchAll(/[\p{L}\p{N}]+/gu)].map(({ 0: word, index }) => ({ word: word.toLowerCase(), start: index, end: index + word.length }));

// A writer may change case and punctuation, and mark cuts. A short passage could be part of a word.
function spansOf(text, passage) {
  const longEnough = 40;
  const start = passage.length > longEnough ? text.indexOf(passage) : -1;
  if (start >= 0) return [{ start, end: start + passage.length }];
  const words = wordsOf(text);
  const spans = [];
  let next = 0;
  for (const wanted of passage.split(cut).map(wordsOf).filter((part) => part.length > 0)) {
    const first = words.findIndex((_, i) => i >= next && wanted.every(({ word }, j) => words[i + j]?.word === word));
    if (first < 0) continue;
    next = first + wanted.length;
    spans.push({ start: words[first].start, end: words[next - 1].end });
  }
  return spans;
}
