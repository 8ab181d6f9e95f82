// Problems and reservations. Unknown is not absent: each kind of problem has its own words.
import { Problem } from "./api.js";
import { button, h } from "./dom.js";
import { forPage, sentence } from "./french.js";

const kinds = new Map(Object.entries({
  not_found: { tone: "fault", title: "Référence introuvable" },
  not_in_force: { tone: "caution", title: "Pas en vigueur à cette date" },
  not_covered: { tone: "unknown", title: "Hors de la bibliothèque", gloss: "Cela ne veut pas dire que cette source n'existe pas." },
  unavailable: { tone: "unknown", title: "Source indisponible", retry: true },
  ambiguous: { tone: "caution", title: "Référence ambiguë" },
  invalid: { tone: "caution", title: "Demande à corriger" },
  empty_library: { tone: "unknown", title: "La bibliothèque est vide", retry: true },
  too_large: { tone: "caution", title: "Envoi trop volumineux" },
  unauthorized: { tone: "caution", title: "Jeton d'accès requis", retry: true },
  unreachable: { tone: "fault", title: "Le serveur ne répond pas", retry: true },
}));

/** Explains an error. `retry`, if given, is offered where trying again can help. */
export function problemNotice(error, retry) {
  const expected = error instanceof Problem;
  if (!expected) reportError(error);
  const kind = kinds.get(error.code) ?? { tone: "fault", title: error.title ?? "La demande n'a pas abouti", retry: true };
  return h(`div.notice.problem.${kind.tone}`, { role: "alert" },
    h("p.notice-title", kind.title),
    h("p", expected ? sentence(forPage(error.message)) : "La page a rencontré une erreur. Rechargez-la."),
    kind.gloss && h("p", kind.gloss),
    kind.retry && retry && button("button", "Réessayer", retry));
}

export function warningsNotice(warnings, title) {
  if (!warnings?.length) return null;
  const items = warnings.map((warning) => sentence(forPage(warning)));
  return h("div.notice.caution.warnings", { role: "note" },
    title && h("h3.notice-title", title),
    items.length > 1 ? h("ul", items.map((item) => h("li", item))) : h("p", items));
}

export const waiting = (message) => h("p.waiting", { role: "status" }, message);
