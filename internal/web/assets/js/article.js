// An article: one version, alone or compared with another, among all the versions of its rule.
import { call } from "./api.js";
import { h } from "./dom.js";
import { date, freshness, sentence } from "./french.js";
import { problemNotice, warningsNotice } from "./notice.js";
import { contains, dayWithin, validity } from "./period.js";
import { paramsOf, publisher, sourceActions } from "./reference.js";
import { comparedText, legalText } from "./text.js";
import { otherRules, stepper, timeline, versionKey } from "./versions.js";

const extensions = { extended: "Clause étendue.", not_extended: "Clause non étendue." };

export async function loadArticle(route, { passages, evidence }, signal) {
  const { article: citation, le: at, version: key, comparer } = route.params;
  const [reading, listing] = await Promise.allSettled(["article", "history"].map((path) => call(path, { citation, at }, signal)));
  const history = listing.value;
  const versions = history?.versions ?? [];
  const asked = asRead(evidence, reading.value);
  const chosen = versions.find((v) => versionKey(v) === key && !(asked && sameVersion(v, asked)));
  const article = chosen ?? asked;
  if (!article) {
    if (!history) throw reading.reason;
    return h("article.source", h("h2", history.article.citation), problemNotice(reading.reason), timeline(route, history, -1), otherRules(route, history));
  }

  const index = versions.findIndex((v) => v === chosen || sameVersion(v, article));
  const other = comparer === "precedente" ? versions[index - 1] : versions.find((v) => versionKey(v) === comparer);
  const comparing = other && index >= 0 && other !== versions[index];
  const warnings = chosen ? cautionsOn(chosen, history.at) : article.warnings;
  const params = { ...paramsOf(article, history?.at ?? at), comparer };
  return h("article.source",
    h("p.kicker", article.code),
    h("h2", article.citation),
    index >= 0 && versions.length > 1 && stepper(route, versions, index),
    h("p.validity", sentence(validity(article)), " ", extensions[article.extension]),
    article.path?.length > 0 && h("p.path", article.path.join(" › ")),
    sourceActions(article, params),
    warningsNotice(warnings),
    comparing ? await comparison(versions.filter((v) => v === other || v === versions[index]), signal) : wording(article, chosen ? [] : passages),
    history ? [timeline(route, history, index), otherRules(route, history)] : h("p.muted", `Les versions de cet article n'ont pas pu être listées : ${listing.reason.message}`),
    h("p.credit", `Source : ${article.url ? publisher(article) : "bibliothèque locale"}${article.remote ? ", lu en ligne" : ""} ; ${freshness(article.as_of)}.`));
}

// Beside an answer, the text is the one that the answer read, even if the library has moved on.
function asRead(evidence, current) {
  if (!evidence || evidence.article.text === current?.text) return current;
  const { path, text, nota } = evidence.article;
  return { ...evidence.reference, path, text, nota };
}

const sameVersion = (a, b) => a.citation === b.citation && a.from === b.from && a.to === b.to && a.id === b.id;

const cautionsOn = (version, day) => (contains(version, day) ? [] : [`Cette version n'est pas celle qui s'applique le ${date(day)}.`]);

const wording = ({ text, nota }, passages) => [h("div.law.alineas", legalText(text, passages)), nota && notaOf(legalText(nota))];

const notaOf = (blocks) => h("section.nota", h("h3", "Nota ", h("span", "(note de l'éditeur, hors du texte)")), blocks);

async function comparison([older, newer], signal) {
  const [from, to] = [dayWithin(older), dayWithin(newer)];
  if (!from || !to) return warningsNotice(["Une version qui n'a pas de date d'application ne peut pas être comparée."]);
  let diff;
  try {
    diff = await call("diff", { citation: newer.citation, from, to, at: to }, signal);
  } catch (error) {
    signal.throwIfAborted();
    return problemNotice(error);
  }
  // The legend names what the server compared, which is what counts where versions overlap.
  const side = (reference) => (reference ? `${reference.citation}, ${validity(reference)}` : "aucune version en vigueur");
  return h("div.comparison",
    h("dl.legend", h("dt", h("del", "Mots retirés")), h("dd", side(diff.before)), h("dt", h("ins", "Mots ajoutés")), h("dd", side(diff.after))),
    warningsNotice(diff.warnings),
    !diff.changed && h("p.notice.unknown", "Le texte est le même dans ces deux versions."),
    h("div.law", comparedText(diff.edits)),
    diff.nota_edits.length > 0 && notaOf(comparedText(diff.nota_edits)));
}
