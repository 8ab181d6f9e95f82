// The view of what is installed, with its dates and credits.
import { call } from "./api.js";
import { byId, fragment, h, table } from "./dom.js";
import { count, date, freshness, number } from "./french.js";
import { warningsNotice } from "./notice.js";
import { Slot } from "./slot.js";

const slot = new Slot(byId("holdings"));
// A full library has over 100,000 statutes.
const mostRows = 200;

export function show() {
  slot.fill((signal) => call("status", {}, signal), (status) => {
    const empty = status.texts.length === 0 && status.decisions === 0;
    byId("library-notice").replaceChildren(fragment(empty && emptyNotice()));
    byId("installed-texts").replaceChildren(fragment(status.texts.slice(0, mostRows).map((text) => h("option", { value: text.code }))));
    return !empty && holdings(status);
  });
}

function emptyNotice() {
  return h("div.notice.caution", h("p.notice-title", "La bibliothèque est vide"),
    h("p", "Lancez « pothier sync » sur le serveur, puis rechargez cette page."));
}

function holdings({ texts, decisions, latest_decision: latest, coverage, warnings }) {
  return [
    h("p.lead", `${count(texts.length, "texte")} et ${count(decisions, "décision")}${latest ? `, la plus récente du ${date(latest)}` : ""}. `,
      "Une source qui manque ici peut fort bien exister."),
    warningsNotice(warnings),
    h("h2.rule", "Origine et licences"),
    h("ul.origins", coverage.map(origin)),
    texts.length > 0 && [h("h2.rule", "Codes et lois"), textList(texts)],
  ];
}

function origin(source) {
  const holds = [
    source.texts > 0 && `${count(source.texts, "texte")}, ${freshness(source.as_of)}`,
    source.decisions > 0 && `${count(source.decisions, "décision")}, du ${date(source.first_decision)} au ${date(source.latest_decision)}`,
  ];
  return h("li", h("strong", source.holds || source.source), h("p", holds.filter(Boolean).join(" ; ")), h("p.muted", source.credit));
}

function textList(texts) {
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
  const titles = texts.map((text) => fold(text.code));
  const list = h("div");
  const tally = h("p.muted", { role: "status" });
  const filter = (words) => {
    const wanted = fold(words).split(/\s+/);
    const kept = texts.filter((_, i) => wanted.every((word) => titles[i].includes(word)));
    tally.textContent = count(kept.length, "texte") + (kept.length > mostRows ? `, dont les ${mostRows} premiers ci-dessous` : "");
    list.replaceChildren(table("table.listing.texts", ["Texte", "Articles", "À jour au", "Historique"], kept.slice(0, mostRows).map(row)));
  };
  filter("");
  return [h("label.filter", "Filtrer par titre", h("input", { type: "search", oninput: (event) => filter(event.target.value) })), tally, list];
}

function row(text) {
  return h("tr",
    h("th", { scope: "row" }, text.code, text.partial && [" ", h("span.badge", "copie partielle")]),
    h("td", number(text.articles)),
    h("td", text.as_of ? date(text.as_of) : "inconnu"),
    h("td", text.history ? "oui" : "non"));
}
