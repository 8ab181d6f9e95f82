// The source that is open beside an answer, a search or a brief.
import { byId } from "./dom.js";
import { waiting } from "./notice.js";
import { keyOf } from "./reference.js";
import { Route } from "./route.js";
import { Slot } from "./slot.js";
import { loadSource, sourceParams } from "./source.js";

const pane = byId("pane");
const slot = new Slot(byId("pane-content"));
const citationsOf = new Map();

let shown = null;
let opener = null;

/** Returns the route without its source. */
export const closed = (route) => route.with(Object.fromEntries(sourceParams.map((name) => [name, ""])));

/** Records what a view cites. The source that a shared link opened before then gets its marks. */
export function setCitations(citations) {
  citationsOf.set(citations.route.view, citations);
  if (shown?.view === citations.route.view) queueMicrotask(() => shown && fill(shown));
}

export function show(route, open) {
  const previous = shown;
  shown = open ? route : null;
  pane.hidden = !open;
  document.body.classList.toggle("beside", open);
  if (!open) {
    slot.set();
    markLinks(null);
    if (previous?.view === route.view && opener?.isConnected) opener.focus();
    opener = null;
    return;
  }
  if (previous?.href === route.href) return;
  byId("pane-close").href = closed(route).href;
  byId("pane-alone").href = new Route("lecture", Object.fromEntries(sourceParams.map((name) => [name, route.params[name]]))).href;
  byId("pane-alone").hidden = Boolean(route.params.extrait);
  if (!previous || keyOf(previous.params) !== keyOf(route.params)) {
    byId("pane-title").textContent = "";
    slot.set(waiting("Lecture de la source…"));
    opener?.scrollIntoView({ block: "nearest" }); // the page has just been set in a narrower column
    pane.focus({ preventScroll: true });
  }
  fill(route);
}

async function fill(route) {
  markLinks(keyOf(route.params));
  const citations = citationsOf.get(route.view);
  const cited = citations?.route.href === closed(route).href ? citations.find(route.params) : undefined;
  if (!(await slot.fill((signal) => loadSource(route, cited, signal), (source) => source))) return;
  byId("pane-title").textContent = pane.querySelector("h2")?.textContent ?? "";
  pane.scrollTop = 0;
  if (!route.params.version) revealPassage();
}

function revealPassage() {
  const passage = pane.querySelector("mark");
  if (!passage) return;
  const depth = passage.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  if (depth > pane.clientHeight * 0.8) pane.scrollTop = depth - pane.clientHeight / 3;
}

function markLinks(key) {
  for (const link of document.querySelectorAll("main a.cite")) link.ariaCurrent = link.dataset.source === key ? "true" : null;
}

document.querySelector("main").addEventListener("click", (event) => {
  opener = event.target.closest("a.cite") ?? opener;
  // Another quotation from the source on show changes the marks, but not the address.
  if (shown && opener?.contains(event.target) && opener.hash === shown.href) fill(shown);
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && shown && !document.querySelector("dialog[open]")) closed(shown).go();
});
