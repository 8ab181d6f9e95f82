// A checked brief: its text with each citation coloured, and the verdicts in the margin.
import { printButton } from "./actions.js";
import { announce, button, h, jumpTo, outsideLink, table } from "./dom.js";
import { count, date, forPage, number, sentence } from "./french.js";
import { warningsNotice } from "./notice.js";
import { paramsOf } from "./reference.js";
import { comparedText } from "./text.js";

const statuses = new Map(Object.entries({
  ok: "vérifiée", not_found: "introuvable", not_in_force: "pas en vigueur", misquoted: "extrait inexact",
  mismatch: "référence discordante", not_covered: "invérifiable ici",
}));
const faulty = { tone: "fault", sign: "✗", one: "fautive", many: "fautives" };
const warned = { tone: "caution", sign: "!", one: "à relire", many: "à relire" };
const unchecked = { tone: "unknown", sign: "?", one: "invérifiable ici", many: "invérifiables ici" };
const sound = { tone: "sound", sign: "✓", one: "vérifiée", many: "vérifiées" };
const asides = { footnote: "Note", endnote: "Note de fin", header: "En-tête ou pied de page", comment: "Commentaire" };

function outcomeOf({ status, warnings }) {
  if (status === "not_covered") return unchecked;
  if (status !== "ok") return faulty;
  return warnings?.length ? warned : sound;
}

function statusOf(check) {
  const outcome = outcomeOf(check);
  return h("span.status", `${outcome.sign} ${statuses.get(check.status) ?? check.status}${outcome === warned ? ", à relire" : ""}`);
}

export function report(verification, name, citations) {
  const { at, document: blocks, authorities, scope, warnings } = verification;
  const checks = [...verification.citations, ...verification.texts];
  // Ranks follow the document, in which articles and whole texts alternate.
  const entries = new Map();
  for (const { check: place } of blocks.flatMap((block) => block.runs).filter((run) => run.check)) {
    const check = checks[place - 1];
    const rank = entries.size + 1;
    entries.set(place, { check, rank, verdict: verdict(check, rank, at, citations) });
  }
  const body = blocks.map((block) => row(block, entries));
  const faults = [...entries.values()].filter(({ check }) => outcomeOf(check) === faulty);
  const toReread = new Map(checks.filter((check) => outcomeOf(check) === warned).map((check) => [check.citation, check]));
  announce(`Contrôle terminé : ${count(checks.length, "référence")}, dont ${count(faults.length, "fautive")}.`);
  return h("article.report",
    h("p.kicker", `Contrôle des références · droit du ${date(at)}`),
    h("div.heading", h("h2", name), printButton()),
    checks.length > 0 ? counts(checks) : h("p.notice.unknown", "Aucune référence n'a été reconnue dans cet écrit."),
    h("p.scope", scope),
    warningsNotice(warnings),
    faults.length > 0 && [h("h3.rule", "À corriger"), h("ul.faults", faults.map(fault))],
    h("h3.rule", "Document"),
    body,
    authorities.length > 0 && [h("h3.rule", "Table des sources"), table("table.listing.authorities", ["Source", "État", "Emplacement"], authorities.map((source) => authority(source, toReread)))]);
}

function counts(checks) {
  return h("ul.counts", [faulty, warned, unchecked, sound].map((outcome) => {
    const n = checks.filter((check) => outcomeOf(check) === outcome).length;
    return h(`li.${n > 0 ? outcome.tone : "none"}`, h("b", number(n), " "), `${outcome.sign} ${n > 1 ? outcome.many : outcome.one}`);
  }));
}

function fault({ check, mark }) {
  return h("li.fault", statusOf(check),
    h("div", button("button.plain", check.written, () => jumpTo(mark)), check.place && h("span.muted", ` · ${check.place}`), h("p", forPage(check.reason ?? ""))));
}

function row({ kind, page, note, runs }, entries) {
  const verdicts = runs.filter((run) => run.check).map((run) => entries.get(run.check).verdict);
  const aside = asides[kind] && h("span.muted", `${asides[kind]}${note ? ` ${note}` : ""}. `);
  return [
    page && h("p.turn", `page ${page}`),
    h("div.block", h(`p.law.is-${kind}`, aside, runs.map((run) => stretch(run, entries))), verdicts.length > 0 && h("div.margin", verdicts)),
  ];
}

function stretch({ text, check: place, misquoted }, entries) {
  if (!place) return misquoted ? h("span.misquoted", text) : text;
  const entry = entries.get(place);
  const { tone, sign } = outcomeOf(entry.check);
  const link = entry.verdict.querySelector("a.cite");
  const open = () => (link ? link.click() : jumpTo(entry.verdict));
  entry.mark = h(`mark.${tone}`, { title: statuses.get(entry.check.status), onclick: open }, text, h("span.tag", `${sign}\u00a0${entry.rank}`));
  return entry.mark;
}

function verdict(check, rank, at, citations) {
  return h(`div.verdict.${outcomeOf(check).tone}`,
    h("p", h("span.status", `${rank}. `), statusOf(check), " ", sourceOf(check, at, citations)),
    check.reason && h("p", forPage(check.reason)),
    check.quotations?.map(quotation),
    check.fix && h("p.fix", `→ ${forPage(check.fix)}`),
    check.warnings?.map((warning) => h("p", forPage(warning))),
    check.standing && h("p.muted", sentence(check.standing)));
}

// Only a source that was found has a link, so none of the brief's words gets into an address.
function sourceOf(check, at, citations) {
  const found = !["not_found", "not_covered"].includes(check.status) && (check.kind === "article" || (check.kind === "decision" && check.id));
  if (!found) return outsideLink(check.url, check.citation) ?? h("span", check.citation);
  const passages = (check.quotations ?? []).map((q) => (q.verbatim ? q.text : q.actual)).filter(Boolean);
  return citations.link(paramsOf(check, at), check.citation, { passages });
}

function quotation({ verbatim, edits, actual }) {
  if (verbatim) return h("p.muted", "Extrait conforme.");
  if (edits) return h("blockquote", comparedText(edits), h("p.muted", "Barré : les mots de l'écrit. Souligné : ceux de la source."));
  return actual && h("blockquote", h("span.muted", "Texte réel : "), actual);
}

function authority(source, toReread) {
  const worst = (source.status === "ok" && toReread.get(source.citation)) || source;
  return h(`tr.${outcomeOf(worst).tone}`,
    h("th", { scope: "row" }, outsideLink(source.url, source.citation) ?? source.citation),
    h("td", statusOf(worst)),
    h("td.muted", source.places.join(" ; ")));
}
