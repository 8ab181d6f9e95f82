// Sets legal text, which has one alinéa a line, and table rows that read "| a | b |".
import { h } from "./dom.js";
import { markPassages } from "./passages.js";

const tags = { deleted: "del", inserted: "ins" };

export const legalText = (text, passages = []) => blocks(markPassages(text, passages), true);

/** Sets a comparison. Where cells come or go, columns would mislead, so rows stay as lines. */
export function comparedText(edits) {
  const pieces = edits.map(({ op, text }) => ({ text, tag: tags[op] }));
  return blocks(pieces, !pieces.some(({ text, tag }) => tag && text.includes("|")));
}

function blocks(pieces, withTables) {
  const set = [];
  let rows = null;
  for (const line of split(pieces, "\n")) {
    const text = line.map((piece) => piece.text).join("").trim();
    if (!text) continue;
    if (!withTables || !text.startsWith("|")) {
      rows = null;
      set.push(h("p", inline(line)));
      continue;
    }
    if (!rows) set.push(h("div.scroller", { tabIndex: 0, role: "group", ariaLabel: "Tableau" }, h("table", (rows = h("tbody")))));
    const cells = split(line, "|").slice(1, text.endsWith("|") ? -1 : undefined);
    rows.append(h("tr", cells.map((cell) => h("td", inline(cell)))));
  }
  return set;
}

function split(pieces, separator) {
  const groups = [[]];
  for (const { text, tag } of pieces) {
    text.split(separator).forEach((part, i) => {
      if (i > 0) groups.push([]);
      groups.at(-1).push({ text: part, tag });
    });
  }
  return groups;
}

function inline(pieces) {
  return pieces.map(({ text, tag }, i) => {
    if (!tag || !text.trim()) return text;
    const apart = /^\s/.test(text) || (tag === "ins" && pieces[i - 1]?.tag === "del");
    return [apart && " ", h(tag, text.trim()), /\s$/.test(text) && " "];
  });
}
