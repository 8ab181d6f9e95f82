// All that the page shows is built here, from text nodes: no string is ever read as markup.
import { typeset } from "./french.js";

export const byId = (id) => document.getElementById(id);

/**
 * Makes an element from "tag.class.class", optional properties, and children. A child is a node,
 * a string or a list of them; one that is false, empty or missing is left out.
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.className = classes.join(" ");
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  element.append(fragment(children));
  return element;
}

export function fragment(...children) {
  const nodes = new DocumentFragment();
  for (const child of children.flat(Infinity)) {
    if (typeof child === "string") appendText(nodes, child);
    else if (child) nodes.append(child);
  }
  return nodes;
}

// "1234-20" must not break at its hyphen. A no-break hyphen would defeat a search, and a paste.
function appendText(parent, text) {
  typeset(text).split(/\b(\d{1,5}(?:-\d{1,5}){1,5})\b/).forEach((part, i) => {
    if (i % 2 === 1) parent.append(Object.assign(document.createElement("span"), { className: "whole", textContent: part }));
    else if (part) parent.append(part);
  });
}

export const button = (selector, label, onclick) => h(selector, { type: "button", onclick }, label);

/** Returns a link to another site, or nothing if the address is not http(s). */
export function outsideLink(url, label) {
  if (!/^https?:\/\//i.test(url ?? "")) return null;
  return h("a.outside", { href: url, target: "_blank", rel: "noopener noreferrer" }, label);
}

export function table(selector, headings, rows) {
  const head = h("thead", h("tr", headings.map((heading) => h("th", { scope: "col" }, heading))));
  return h("div.scroller", h(selector, head, h("tbody", rows)));
}

/** Moves the eye and the keyboard to an element. A link could not: the fragment holds the route. */
export function jumpTo(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "start" });
}

/** Tells a screen reader. */
export function announce(message) {
  byId("announcer").textContent = message;
}

export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(form.elements);
  });
}
