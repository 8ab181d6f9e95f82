// The view that searches articles or decisions.
import { copyButton } from "./actions.js";
import { call } from "./api.js";
import { announce, byId, h, onSubmit } from "./dom.js";
import { count, date, sentence } from "./french.js";
import { warningsNotice } from "./notice.js";
import { setCitations } from "./pane.js";
import { validity } from "./period.js";
import { Citations, fullCitation, paramsOf } from "./reference.js";
import { Route } from "./route.js";
import { Slot } from "./slot.js";

const form = byId("search-form");
const slot = new Slot(byId("hits"));
const firstLimit = 20;
const widerLimit = 100;

let shown = null;

export function show(route) {
  if (route.href === shown) return;
  shown = route.href;
  const { q = "", type = "article", code = "", date: at = "", tout } = route.params;
  for (const [name, value] of Object.entries({ q, type, code, date: at })) form.elements[name].value = value;
  if (!q) return slot.set();
  const query = { query: q, kind: type, code, at, limit: tout ? widerLimit : firstLimit };
  slot.fill((signal) => call("search", query, signal), (result) => results(route, query, result));
}

function results(route, query, { at, hits, warnings }) {
  const citations = new Citations(route);
  const listed = count(hits.length, query.kind === "decision" ? "décision" : "article");
  // A full list is the first of many: its length must not pass for how many there are.
  const tally = hits.length === query.limit ? `Les ${listed} les plus proches` : listed;
  const found = query.kind === "decision" ? tally : `${tally}, droit du ${date(at)}`;
  const summary = hits.length > 0 ? found : "Aucun résultat dans les sources consultées, ce qui ne veut pas dire que le droit est muet.";
  const list = h("ol.hits", hits.map((hit) => entry(hit, at, citations)));
  setCitations(citations);
  announce(summary);
  return [
    h("h2.tally", summary),
    warningsNotice(warnings),
    list,
    query.limit === firstLimit && hits.length === firstLimit && h("p", h("a.button", { href: route.with({ tout: "1" }).href }, "Plus de résultats")),
  ];
}

function entry(hit, at, citations) {
  const details = hit.kind === "article" ? [hit.topic, validity(hit)] : [hit.standing];
  return h("li",
    h("div.heading",
      h("h3", citations.link(paramsOf(hit, at), hit.citation, { passages: hit.passage ? [hit.passage] : [] })),
      copyButton("button.plain.copy-citation", "Copier la référence", fullCitation(hit))),
    h("p.muted", [...details, hit.remote && "résultat obtenu en ligne"].filter(Boolean).map(sentence).join(" ")),
    hit.passage && h("p.law.excerpt", hit.passage));
}

onSubmit(form, ({ q, type, code, date: at }) => {
  shown = null;
  new Route("recherche", { q: q.value.trim(), type: type.value, code: code.value.trim(), date: at.value }).go();
});
