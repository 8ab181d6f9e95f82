// A decision, with the court's words set apart from the parties'.
import { call } from "./api.js";
import { button, h, jumpTo } from "./dom.js";
import { date, sentence } from "./french.js";
import { warningsNotice } from "./notice.js";
import { paramsOf, publisher, sourceActions } from "./reference.js";
import { legalText } from "./text.js";

const partyGloss = "Arguments d'une partie : ce n'est pas la position de la juridiction.";
const zoneKinds = new Map(Object.entries({
  introduction: { title: "En-tête", voice: "registry", folded: true },
  expose: { title: "Faits et procédure", voice: "registry" },
  moyens: { title: "Moyens", voice: "party", gloss: partyGloss },
  motivations: { title: "Motifs", voice: "court", gloss: "Réponse de la juridiction." },
  dispositif: { title: "Dispositif", voice: "court" },
  annexes: { title: "Moyens annexés", voice: "party", gloss: partyGloss, folded: true },
}));
const unzoned = { voice: "registry" };
const cassationGloss = "« L'arrêt retient… » y rapporte la décision attaquée.";

export async function loadDecision(route, { passages, evidence }, signal) {
  const decision = evidence ? asRead(evidence) : await call("decision", { citation: route.params.decision }, signal);
  const parts = partsOf(decision).map((part) => ({ ...part, element: zone(part, decision, passages) }));
  const landmarks = parts.filter(({ kind }, i) => kind.title && !kind.folded && parts.findIndex((part) => part.kind === kind) === i);
  const warnings = [...decision.warnings];
  if (!decision.zones?.length) warnings.push("La source ne découpe pas cette décision : les arguments des parties n'y sont pas séparés des motifs.");
  return h("article.source.decision",
    h("p.kicker", decision.court),
    h("h2", decision.citation),
    h("p.validity", sentence(decision.standing)),
    decision.ecli && h("p.path", decision.ecli),
    sourceActions(decision, paramsOf(decision)),
    warningsNotice(warnings),
    landmarks.length > 1 && h("nav.landmarks", { ariaLabel: "Parties de la décision" }, "Aller à :",
      landmarks.map(({ kind, element }) => button("button.plain", kind.title, () => jumpTo(element)))),
    decision.summary && h("section.zone.summary", h("h3", "Sommaire"), h("div.law", legalText(decision.summary, passages))),
    decision.visa?.length > 0 && h("section.zone.visa", h("h3", "Textes appliqués"), decision.visa.map((text) => h("p", text))),
    parts.map((part) => part.element),
    h("p.credit", `Source : ${publisher(decision)}${decision.updated ? ` ; mise à jour du ${date(decision.updated)}` : ""}.`,
      " Pothier ne vérifie pas que cette solution est encore suivie."));
}

function asRead({ reference, decision }) {
  return { ...decision, ...reference, warnings: decision.partial ? ["La source ne donne qu'un extrait de cette décision."] : [] };
}

/** Cuts the text at its zones, whose offsets count UTF-8 bytes. What lies between them is kept. */
function partsOf({ text, zones = [] }) {
  const bytes = new TextEncoder().encode(text);
  const decoder = new TextDecoder();
  const parts = [];
  let position = 0;
  const cutAt = (end, kind) => {
    parts.push({ kind, text: decoder.decode(bytes.subarray(position, end)) });
    position = end;
  };
  for (const { kind, start, end } of zones) {
    if (start < position || end <= start) continue;
    cutAt(start, unzoned);
    cutAt(end, zoneKinds.get(kind) ?? unzoned);
  }
  cutAt(bytes.length, unzoned);
  return parts.filter((part) => part.text.trim());
}

function zone({ kind, text }, decision, passages) {
  const gloss = kind.title === "Motifs" && decision.court === "Cour de cassation" ? cassationGloss : kind.gloss;
  const heading = kind.title && h("h3", kind.title, " ", gloss && h("span", gloss));
  const untitled = text.trimStart().startsWith(`${kind.title}\n`) ? text.replace(kind.title, "") : text;
  // A party may recite the very rule that is quoted, but it is not cited for it.
  const body = h("div.law", legalText(untitled, kind.voice === "party" ? [] : passages));
  if (kind.folded) return h(`details.zone.printed.${kind.voice}`, h("summary", heading), body);
  return h(`section.zone.${kind.voice}`, heading, body);
}
