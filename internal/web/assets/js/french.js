// French typography, numbers and dates. A day is a string, "2016-10-01".

// Each match holds a space at which a line must not end.
const bound = new RegExp([
  / [:;!?»%€›]|[«§] /,
  /(?:\b(?:[LRDA]\.\*?|[Aa]rt\.|al\.|[Nn]°) )+(?=\d)|\b(?:C|Cass)\. /,
  /\d(?:er)? (?=janv|févr|mars|avr|mai\b|juin|juill|août|sept|oct|nov|déc)/,
].map((pattern) => pattern.source).join("|"), "g");

/** Gives text its no-break spaces and curly apostrophes. It changes no word. */
export function typeset(text) {
  return text.replace(bound, (match) => match.replaceAll(" ", "\u00a0")).replace(/(\p{L})'(?=[\p{L}«]|$)/gu, "$1’");
}

export function sentence(text) {
  if (!text) return "";
  return text[0].toUpperCase() + text.slice(1) + (/[.?!…]$/.test(text) ? "" : ".");
}

const commandLineAdvice = [
  [/ Pour [^.:]+ : pothier \w+ "[^"]*"(?: --\w+ [\d-]+)*\.?| avec « pothier decision »| ; « pothier history » donne ses versions/g, () => ""],
  [/(?:ajoutez|utilisez l'option) --at (\d{4}-\d\d-\d\d)/g, (_, day) => `choisissez la date du ${date(day)}`],
  [/([Ll])'option --at\b/g, (_, initial) => `${initial}e champ de date`],
];

/** Rewords what the server's messages advise for the command line. */
export const forPage = (message) => commandLineAdvice.reduce((text, [advice, reword]) => text.replace(advice, reword), message);

export const number = (n) => n.toLocaleString("fr-FR");

export const count = (n, one, many = `${one}s`) => `${number(n)}\u00a0${n > 1 ? many : one}`;

const months = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre".split(" ");

export function date(day) {
  const [year, month, rank] = day.split("-").map(Number);
  return `${rank === 1 ? "1er" : rank} ${months[month - 1]} ${year}`;
}

export const freshness = (day) => (day ? `à jour au ${date(day)}` : "date de mise à jour inconnue");
