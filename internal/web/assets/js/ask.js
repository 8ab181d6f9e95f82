// The view that asks a question, and shows the plan while it runs.
import { ask } from "./api.js";
import { announce, byId, h, onSubmit } from "./dom.js";
import { count } from "./french.js";
import { note } from "./note.js";
import { setCitations } from "./pane.js";
import { followPlan } from "./plan.js";
import { Citations } from "./reference.js";
import { Route } from "./route.js";
import { Slot } from "./slot.js";

const form = byId("ask-form");
const progress = byId("progress");
const slot = new Slot(byId("answer"));
// Going back must show the answer that was read: a model would write another, at a cost.
const answers = new Map();
const mostAnswers = 20;

let shown = null;

export function show(route) {
  if (route.href === shown) return;
  shown = route.href;
  const { q = "", date = "" } = route.params;
  form.elements.q.value = q;
  form.elements.date.value = date;
  byId("examples").hidden = Boolean(q);
  slot.set();
  if (q) slot.fill((signal) => answers.get(route.href) ?? run(route, signal), (answer) => present(answer, route));
}

async function run(route, signal) {
  const end = () => (progress.hidden = true);
  signal.addEventListener("abort", end);
  progress.hidden = false;
  try {
    const answer = await ask({ question: route.params.q, at: route.params.date, run: true }, followPlan(byId("plan")), signal);
    answers.set(route.href, answer);
    if (answers.size > mostAnswers) answers.delete(answers.keys().next().value);
    return answer;
  } finally {
    if (!signal.aborted) end();
  }
}

function present(answer, route) {
  const citations = new Citations(route);
  const content = note(answer, route, citations);
  setCitations(citations);
  announce(answer.abstained ? "Pas de réponse." : `Réponse prête : ${count(answer.citations.length, "source")}, ${count(answer.warnings.length, "réserve")}.`);
  return content;
}

onSubmit(form, ({ q, date }) => {
  const route = new Route("question", { q: q.value.trim(), date: date.value });
  shown = null;
  answers.delete(route.href);
  route.go();
});

form.elements.q.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});

byId("stop").addEventListener("click", () => {
  slot.set(h("p.notice.unknown", { role: "status" }, "Recherche arrêtée."));
  form.elements.q.focus();
});

for (const link of byId("examples").querySelectorAll("a")) {
  link.href = new Route("question", { q: link.textContent.replaceAll("\u00a0", " ").replaceAll("’", "'") }).href;
}
