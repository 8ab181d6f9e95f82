// The view that opens one source by its citation.
import { announce, byId, onSubmit } from "./dom.js";
import { Route } from "./route.js";
import { Slot } from "./slot.js";
import { loadSource } from "./source.js";

const form = byId("read-form");
const slot = new Slot(byId("reading"));
const article = /\bart(?:icles?)?\b|ARTI\d/i;
const decision = /\d\d-\d\d\.?\d{3}\b|\d\d\/\d{5}|\b(?:ECLI|Cass|CE|CAA?|TA|TJ|Cons\. const|QPC|pourvoi)\b|(?:JURI|CETA|CONS)TEXT|^[\da-f]{24}$/i;
const identifier = /^(?:[\da-f]{24}|(?:JURI|CETA|CONS)TEXT\d+)$/;

let shown = null;

export async function show(route) {
  if (route.href === shown) return;
  shown = route.href;
  const { params } = route;
  form.elements.reference.value = params.article ?? params.decision ?? "";
  form.elements.le.value = params.le ?? "";
  setKind(params.decision ? "decision" : "article");
  if (!params.article && !params.decision) return slot.set();
  if (!(await slot.fill((signal) => loadSource(route, undefined, signal), (source) => source))) return;
  const heading = byId("reading").querySelector("h2");
  if (!heading) return;
  announce(heading.textContent);
  if (identifier.test(form.elements.reference.value)) form.elements.reference.value = heading.textContent.replaceAll("\u00a0", " ");
  if (heading.getBoundingClientRect().top < 0) heading.parentElement.scrollIntoView();
}

function setKind(kind) {
  form.elements.type.value = kind;
  form.elements.le.disabled = kind === "decision";
}

// The guess is shown, and the user can overrule it.
form.elements.reference.addEventListener("input", ({ target: { value } }) => {
  if (article.test(value)) setKind("article");
  else if (decision.test(value)) setKind("decision");
});
form.addEventListener("change", () => setKind(form.elements.type.value));

onSubmit(form, ({ reference, type, le }) => {
  shown = null;
  new Route("lecture", { [type.value]: reference.value.trim(), le: le.disabled ? "" : le.value }).go();
});
