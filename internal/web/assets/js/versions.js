// The controls that move along the versions of a rule.
import { h } from "./dom.js";
import { date, forPage, sentence } from "./french.js";
import { warningsNotice } from "./notice.js";
import { contains, lastDay, validity } from "./period.js";
import { paramsOf } from "./reference.js";

export const versionKey = (version) => version.id ?? `${version.number}_${version.from ?? "origine"}`;

export function stepper(route, versions, index) {
  // "Compare with the previous one" holds from step to step.
  const following = route.params.comparer === "precedente" ? "precedente" : "";
  const step = (name, label, ariaLabel, version) => h("button", {
    type: "button", name, ariaLabel, disabled: !version,
    onclick: () => route.with({ version: versionKey(version), comparer: following }).go(),
  }, label);
  const comparing = Boolean(route.params.comparer) && (index > 0 || !following);
  return h("div.stepper", { role: "group", ariaLabel: "Versions" },
    step("older", "←", "Version précédente", versions[index - 1]),
    h("span.position", `Version ${index + 1} sur ${versions.length}`),
    step("newer", "→", "Version suivante", versions[index + 1]),
    h("button", {
      type: "button", name: "compare", disabled: index === 0 && !comparing,
      onclick: () => route.with({ comparer: comparing ? "" : "precedente" }).go(),
    }, comparing ? "Voir le texte seul" : "Voir ce qui a changé"));
}

/** Lists the versions. `index` is that of the one on show, or -1. */
export function timeline(route, history, index) {
  const entry = (version, i) => {
    const period = sentence(validity(version));
    const label = history.moves.length > 0 ? `${version.citation}, ${validity(version)}.` : period;
    return h("li", { ariaCurrent: i === index ? "true" : null },
      i === index ? h("strong", label) : h("a", { href: route.with({ version: versionKey(version), comparer: "" }).href }, label),
      version.from && contains(version, history.at) && [" ", h("span.badge", `Applicable le ${date(history.at)}`)],
      version.remarks.map((remark) => h("p.muted", forPage(remark))),
      index >= 0 && i !== index && h("p", h("a.compare", { href: route.with({ comparer: versionKey(version) }).href }, "Comparer à la version affichée")));
  };
  return h("section.versions", h("h3", "Versions"), warningsNotice(history.warnings), h("ol.timeline", history.versions.map(entry)));
}

export function otherRules(route, history) {
  const entry = (version) => h("li",
    h("a", { href: route.with({ version: "", comparer: "", ...paramsOf(version, lastDay(version)) }).href }, sentence(validity(version))),
    h("p.muted.excerpt", version.text));
  return history.other_rules.length > 0 && h("section.versions", h("h3", "Autres règles sous ce numéro"), h("ul.timeline", history.other_rules.map(entry)));
}
