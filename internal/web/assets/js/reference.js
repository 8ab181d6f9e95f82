// How a source is named: in an address, on the clipboard, and on its publisher's site.
import { copyButton } from "./actions.js";
import { h, outsideLink } from "./dom.js";
import { dayWithin, validity } from "./period.js";
import { Route } from "./route.js";

/** Returns the parameters of a route that open a source, as it stood on a day if it applied then. */
export function paramsOf(reference, day) {
  // One docket number can name several decisions, and a collective agreement repeats its numbers.
  if (reference.kind === "decision") return { decision: reference.id ?? reference.citation };
  const le = dayWithin(reference, day);
  return { article: reference.id && (!le || reference.id.startsWith("KALI")) ? reference.id : reference.citation, le };
}

export const keyOf = ({ article, le, decision, extrait }) => JSON.stringify([article, le, decision, extrait]);

/** The citation of a version that has an end would mislead without its period. */
export const fullCitation = (reference) => (reference.to ? `${reference.citation}, ${validity(reference)}` : reference.citation);

const onLegifrance = (reference) => reference.url.includes("legifrance.gouv.fr/");

export const publisherLink = (reference) => outsideLink(reference.url, onLegifrance(reference) ? "Légifrance" : "Judilibre");

export const publisher = (reference) => (onLegifrance(reference) ? "DILA, Légifrance" : "Cour de cassation, Judilibre");

/** The link leads to the source alone, so it tells nothing of the question that led there. */
export function sourceActions(reference, params) {
  return h("div.actions",
    copyButton("button.copy-citation", "Copier la référence", fullCitation(reference)),
    copyButton("button.copy-link", "Copier le lien", new Route("lecture", params).url),
    publisherLink(reference));
}

/** The sources that a view cites, with what it quotes from each. */
export class Citations {
  #cited = new Map();

  constructor(route) {
    this.route = route;
  }

  /** Returns a link that opens a source beside the view. `evidence` is the source as a run read it. */
  link(params, label, { passages = [], evidence } = {}) {
    const key = keyOf(params);
    // A source shows the passages of the link last followed, or else of the first that has any.
    const choose = () => this.#cited.set(key, { evidence, passages });
    if (!this.#cited.get(key)?.passages.length) choose();
    const link = h("a.cite", { href: this.route.with(params).href, onclick: choose }, label);
    link.dataset.source = key;
    return link;
  }

  find(params) {
    return this.#cited.get(keyOf(params));
  }
}
