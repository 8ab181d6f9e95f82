// Loads and sets the source that a route names.
import { Problem } from "./api.js";
import { loadArticle } from "./article.js";
import { loadDecision } from "./decision.js";
import { h } from "./dom.js";
import { sentence } from "./french.js";
import { legalText } from "./text.js";

export const sourceParams = ["article", "le", "version", "comparer", "decision", "extrait"];

/** `cited` is what the view beside it knows of the source: see Citations. */
export async function loadSource(route, cited, signal) {
  const known = { passages: [], ...cited };
  if (route.params.article) return loadArticle(route, known, signal);
  if (route.params.decision) return loadDecision(route, known, signal);
  if (!known.evidence) throw new Problem("invalid", "Ce lien ne désigne ni un article ni une décision.");
  return extract(known);
}

// A calculation, or a passage of the user's document, exists only in the run that read it.
function extract({ evidence, passages }) {
  return h("article.source",
    h("p.kicker", "Ce n'est pas une source de droit"),
    h("h2", sentence(evidence.memo?.title ?? evidence.reference.citation)),
    h("div.law", legalText((evidence.memo ?? evidence.document).text, passages)));
}
