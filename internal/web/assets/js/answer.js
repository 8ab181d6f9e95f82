// Reads the text of an answer, whose grammar is that of Answer in package agent.

const basisTitle = /^Date (?:et|and) sources/;
const closestPassage = /^Alinéa le plus proche de la question : « (.*) »$/;

/** Returns the lead, the sections, the title of the reservations, and the closing section on dates. */
export function parseAnswer({ answer, warnings }) {
  const opening = { blocks: [] };
  const sections = [];
  for (const block of answer.split("\n\n")) {
    if (block.startsWith("## ")) sections.push({ title: block.slice(3), blocks: [] });
    else (sections.at(-1) ?? opening).blocks.push(block);
  }
  const basis = basisTitle.test(sections.at(-1)?.title) ? sections.pop() : null;
  const reservations = warnings.length > 0 ? sections.pop() : null;
  return {
    lead: opening.blocks.join(" "),
    sections,
    reservationsTitle: reservations?.title,
    basis: basis && { title: basis.title, items: basis.blocks.join("\n").split("\n").map((item) => item.slice("- ".length)) },
  };
}

/** Reads a block that presents one source by its own words, or returns nothing for a paragraph. */
export function parseClaim(block) {
  if (!block.startsWith("### ")) return null;
  const [heading, ...lines] = block.split("\n").filter((line) => !/^https?:\/\/\S+$/.test(line));
  const isQuoted = (line) => line.startsWith("> ");
  const start = lines.some(isQuoted) ? lines.findIndex(isQuoted) : 1;
  const quotation = lines.filter(isQuoted).map((line) => line.slice(2)).join("\n");
  const remarks = lines.slice(start).filter((line) => !isQuoted(line));
  const closest = remarks.map((remark) => closestPassage.exec(remark)).find((match) => match && quotation.includes(match[1]));
  return {
    name: heading.slice(4), description: lines.slice(0, start).join(" "), quotation,
    closest: closest?.[1], remarks: remarks.filter((remark) => remark !== closest?.[0]),
  };
}

export const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * Cuts a paragraph into {text} and, for what failed its checks, {label, text, reason}. A reason may
 * hold any character, so its end is known from the warning that repeats it.
 */
export function parseParagraph(block, warnings) {
  const reasons = warnings.map((warning) => /^[^:]* : (.+)\.$/.exec(warning)?.[1]).filter(Boolean).sort((a, b) => b.length - a.length);
  if (reasons.length === 0) return [{ text: block }];
  const unsupported = new RegExp(`\\[(Non étayé|Unsupported) : (?:([^[\\]]*?) )?— (${reasons.map(escapeRegExp).join("|")})\\]`);
  const parts = block.split(unsupported);
  const stretches = [{ text: parts[0] }];
  for (let i = 1; i < parts.length; i += 4) stretches.push({ label: parts[i], text: parts[i + 1], reason: parts[i + 2] }, { text: parts[i + 3] });
  return stretches;
}
