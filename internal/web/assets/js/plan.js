// The steps of a run: as they happen, then as a record.
import { h } from "./dom.js";
import { count, forPage, sentence } from "./french.js";

const thoughts = { thought: "Réflexion du modèle, non vérifiée", critique: "Relecture du projet de note" };

/** Empties a list, and returns the observer that fills it with the events of a run. */
export function followPlan(list) {
  list.replaceChildren();
  const steps = new Map();
  return (name, event) => {
    if (name === "plan") {
      steps.set(event.number, list.appendChild(h("li", event.goal)));
    } else if (event.kind === "observation") {
      steps.get(event.number)?.append(outcomeOf(event));
    } else if (thoughts[event.kind]) {
      list.append(h("li.thought", h("details", h("summary", thoughts[event.kind]), h("p.muted", event.text))));
    }
  };
}

export function planRecord(steps) {
  return steps?.length > 0 && h("details.record",
    h("summary", `Déroulement de la recherche (${count(steps.length, "étape")})`),
    h("ol.plan", steps.map(({ goal, calls }) => h("li", goal, calls?.map(outcomeOf)))));
}

function outcomeOf({ problem, findings = [] }) {
  const mostNamed = 3;
  if (problem) return h("p.muted", sentence(forPage(problem)));
  const named = findings.slice(0, mostNamed).map((finding) => finding.citation).join(" ; ");
  const more = findings.length > mostNamed ? `, et ${count(findings.length - mostNamed, "autre")}` : "";
  return h("p.muted", sentence(named + more || "aucun résultat"));
}
