// The time during which a version applies: from `from`, up to but not including `to`.
// This follows Period in package law.
import { date } from "./french.js";

const eve = (day) => new Date(Date.parse(day) - 24 * 60 * 60 * 1000).toISOString().slice(0, 10);

export const contains = ({ from, to, from_unfixed }, day) => !from_unfixed && !(from && day < from) && !(to && day >= to);

export const lastDay = ({ to, as_of }) => (to ? eve(to) : as_of);

/** Returns a day on which a version applies, `preferred` if possible, or nothing if there is none. */
export function dayWithin(version, preferred) {
  return [preferred, version.from, lastDay(version)].find((day) => day && contains(version, day));
}

/** Describes a period with its last day included, as lawyers count it. */
export function validity({ from, to, from_unfixed, to_unfixed }) {
  if (from_unfixed) return to ? "jamais entré en vigueur" : "en attente d'une date d'entrée en vigueur";
  if (to_unfixed) return `${validity({ from })}, jusqu'à une date qui reste à fixer`;
  if (!from) return to ? `en vigueur jusqu'au ${date(eve(to))}, depuis une date inconnue` : "date d'entrée en vigueur inconnue";
  if (!to) return `en vigueur à compter du ${date(from)}`;
  return from < to ? `en vigueur du ${date(from)} au ${date(eve(to))}` : "jamais entré en vigueur";
}
