// Shows the view that the address names, and the source that is open beside it.
import * as question from "./ask.js";
import { byId } from "./dom.js";
import * as bibliotheque from "./library.js";
import * as pane from "./pane.js";
import * as lecture from "./read.js";
import { Route } from "./route.js";
import * as recherche from "./search.js";
import * as controle from "./verify.js";

const views = new Map(Object.entries({ question, recherche, lecture, controle, bibliotheque }));

function show() {
  let route = Route.current();
  if (!views.has(route.view)) route = new Route("question");
  for (const name of views.keys()) {
    byId(name).hidden = name !== route.view;
    byId(`to-${name}`).ariaCurrent = name === route.view ? "page" : null;
  }
  // Each tab leads back to where it was left. The title never holds a question.
  const tab = byId(`to-${route.view}`);
  const own = route.view === "lecture" ? route : pane.closed(route);
  tab.href = own.href;
  document.title = `${tab.textContent} – Pothier`;
  views.get(route.view).show(own);
  pane.show(route, own.href !== route.href);
}

byId("skip").addEventListener("click", () => document.querySelector("main").focus());
addEventListener("hashchange", show);
addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details.printed")) details.open = true;
});
show();
if (byId("bibliotheque").hidden) bibliotheque.show();
