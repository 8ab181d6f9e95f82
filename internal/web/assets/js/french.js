// French typography, numbers and dates. A day is a string, "2016-10-01".

const bound = / [:;!?»%€›]|[«§] |(?:\b(?:[LRDA]\.\*?|[Aa]rt\.|al\.|[Nn]°) )+(?=\d)|\b(?:C\.|Cass\.) /g;

/** Gives text its no-break spaces and curly apostrophes. It changes no word. */
export function typeset(text) {
  return text.replace(bound, (match) => match.replaceAll(" ", "\u00a0")).replace(/(\p{L})'(?=[\p{L}«])/gu, "$1’");
}

export function sentence(text) {
  if (!text) return "";
  return text[0].toUpperCase() + text.slice(1) + (/[.?!…]$/.test(text) ? "" : ".");
}

/** Rewords what the server's messages advise for the command line. */
export function forPage(message) {
  return message.replace(/(['’])option --at\b/g, "e champ de date").replace(" avec « pothier decision »", "");
}

export const number = (n) => n.toLocaleString("fr-FR");

export const count = (n, one, many = `${one}s`) => `${number(n)}\u00a0${n > 1 ? many : one}`;

const months = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre".split(" ");

export function date(day) {
  const [year, month, rank] = day.split("-").map(Number);
  return `${rank === 1 ? "1er" : rank} ${months[month - 1]} ${year}`;
}

export const freshness = (day) => (day ? `à jour au ${date(day)}` : "date de mise à jour inconnue");
