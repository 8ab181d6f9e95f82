// Sets an answer as a legal note.
import { copyButton, printButton, save } from "./actions.js";
import { escapeRegExp, parseAnswer, parseClaim, parseParagraph } from "./answer.js";
import { download } from "./api.js";
import { button, h, jumpTo } from "./dom.js";
import { count, date, forPage } from "./french.js";
import { problemNotice, warningsNotice } from "./notice.js";
import { validity } from "./period.js";
import { planRecord } from "./plan.js";
import { fullCitation, paramsOf, publisherLink } from "./reference.js";
import { legalText } from "./text.js";

export function note(answer, route, citations) {
  const { lead, sections, reservationsTitle, basis } = parseAnswer(answer);
  const { draft } = answer.run.run;
  const drafted = (draft.sections ?? []).flatMap((section) => section.statements ?? []).filter((statement) => statement.keys);
  const context = { answer, citations, drafted, sources: sourcesOf(answer) };
  const body = h("div.body", { lang: draft.english ? "en" : "fr" },
    sections.map(({ title, blocks }) => h("section", h("h3.rule", title), blocks.map((block) => blockOf(block, context)))));
  return h("article.note",
    h("p.kicker", `Droit du ${date(answer.at)}`),
    h("h2", answer.question),
    actions(answer, route),
    answer.abstained ? h("p.notice.unknown.abstention", forPage(lead)) : h("p.muted", lead),
    answer.unsupported > 0 && unsupportedNotice(answer.unsupported, body),
    warningsNotice(answer.warnings, reservationsTitle),
    body,
    basis && h("section.basis", h("h3.rule", basis.title), h("ul", basis.items.map((item) => h("li", forPage(item))))),
    planRecord(answer.steps));
}

/** Returns what the answer cites and the calculations that it made, each under the name that it gives them. */
function sourcesOf({ at, citations, run: { run } }) {
  return (run.evidence ?? []).flatMap((evidence) => {
    const { reference, memo } = evidence;
    if (memo) return [{ evidence, names: [memo.title], params: { extrait: evidence.key }, quotes: [] }];
    const citation = citations.find((c) => ["citation", "id", "from", "to"].every((key) => c[key] === reference[key]));
    if (!citation) return [];
    return [{
      evidence, reference,
      names: evidence.article ? [`${reference.citation}, ${validity(reference)}`, reference.citation] : [reference.citation],
      params: evidence.document ? { extrait: evidence.key } : paramsOf(reference, at),
      quotes: [citation.quote, ...(citation.more_quotes ?? [])].filter(Boolean),
    }];
  });
}

function actions(answer, route) {
  const failure = h("div");
  const word = button("button.word", "Télécharger la note Word", async () => {
    failure.replaceChildren();
    try {
      save(await download("note?format=docx", answer.run), `note-pothier-${answer.at}.docx`);
    } catch (error) {
      failure.replaceChildren(problemNotice(error));
    }
  });
  // With its date, the link asks for the same law on any later day.
  const link = copyButton("button.copy-link", "Copier le lien", route.with({ date: answer.at }).url);
  link.title = "Le lien contient la question.";
  return [h("div.actions", word, link, printButton()), failure];
}

function unsupportedNotice(n, body) {
  return h("div.notice.fault", { role: "alert" },
    h("p.notice-title", count(n, "passage n'est pas étayé", "passages ne sont pas étayés")),
    h("p", "Les sources lues ne confirment pas ce qui est marqué « Non étayé » : ne vous y fiez pas. ",
      button("button.plain", "Voir", () => jumpTo(body.querySelector(".unsupported") ?? body))));
}

function blockOf(block, context) {
  const claim = parseClaim(block);
  if (claim) return claimOf(claim, context);
  return h("p.law", parseParagraph(block, context.answer.warnings).map(({ label, text, reason }) => {
    if (!label) return statements(text, context);
    return h("span.unsupported", h("strong", label), " ", h("span.words", text), " ", h("span.reason", `Motif : ${reason}.`));
  }));
}

/** Links the citations that close each sentence, with the words that it quotes. */
function statements(text, { sources, citations, drafted }) {
  const names = sources.flatMap((source) => source.names).sort((a, b) => b.length - a.length);
  if (names.length === 0) return text;
  const parts = text.split(new RegExp(`(\\(| ; )(${names.map(escapeRegExp).join("|")})(?=\\)| ; )`));
  let passages = [];
  let keys = [];
  return parts.map((part, i) => {
    if (i % 3 === 0 && part) {
      passages = [...part.matchAll(/«[^»]+»|“[^”]+”|"[^"]+"/g)].map(([quoted]) => quoted.slice(1, -1).trim());
      const before = lettersOf(parts.slice(0, i + 1).join(""));
      keys = [...new Set(take(drafted, (statement) => before.endsWith(lettersOf(statement.text)))?.keys)];
    }
    if (i % 3 !== 2) return part;
    // Sources can share a name, as all calculations do. Only the draft's keys then tell which is meant.
    const named = new Map(sources.filter((source) => source.names.includes(part)).map((source) => [source.evidence.key, source]));
    const source = named.size === 1 ? [...named.values()][0] : named.get(take(keys, (key) => named.has(key)));
    return source ? citations.link(source.params, part, { evidence: source.evidence, passages }) : part;
  });
}

const lettersOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

/** Removes from a list the first item that fits, and returns it. */
function take(list, fits) {
  const index = list.findIndex(fits);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

function claimOf({ name, description, quotation, closest, remarks }, { sources, citations }) {
  const named = sources.filter((source) => source.names.includes(name));
  const described = ({ evidence, reference }) => evidence.article && description.toLowerCase().endsWith(`${validity(reference)}.`);
  const source = named.find(described) ?? named.find(({ quotes }) => quotes.some((quote) => quotation.includes(quote))) ?? named[0];
  // To mark the whole of an article would show nothing.
  const passages = closest && !quotation.includes("[…]") ? [closest] : source?.quotes;
  return h("section.claim",
    h("div.heading",
      h("h4", source ? citations.link(source.params, name, { evidence: source.evidence, passages }) : name),
      source?.reference && h("div.actions", copyButton("button.plain.copy-citation", "Copier la référence", fullCitation(source.reference)), publisherLink(source.reference))),
    h("p.muted", description),
    quotation && h("blockquote.law", { lang: "fr" }, legalText(quotation, closest ? [closest] : [])),
    closest && h("p.muted", "Surligné : l'alinéa le plus proche de la question."),
    remarks.map((remark) => h("p.remark", forPage(remark))));
}
