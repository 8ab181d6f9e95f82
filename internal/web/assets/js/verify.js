// The view that checks a brief. The brief stays in this page's memory: it is in no link and no storage.
import { call, upload } from "./api.js";
import { byId, onSubmit } from "./dom.js";
import { waiting, warningsNotice } from "./notice.js";
import { setCitations } from "./pane.js";
import { Citations } from "./reference.js";
import { report } from "./report.js";
import { Route } from "./route.js";
import { Slot } from "./slot.js";

const route = new Route("controle");
const form = byId("verify-form");
const slot = new Slot(byId("report"));
const invitation = byId("picked").textContent;

let file = null;

export function show() {}

function check() {
  const { text: { value: text }, date: { value: at } } = form.elements;
  const brief = file;
  route.go();
  if (!brief && !text.trim()) return slot.set(warningsNotice(["Choisissez un fichier, ou collez le texte à contrôler."]));
  slot.set(waiting("Contrôle en cours…"));
  slot.fill(
    (signal) => (brief ? upload("verify", { name: brief.name, at, document: true }, brief, signal) : call("verify", { text, at, document: true }, signal)),
    (verification) => {
      const citations = new Citations(route);
      const content = report(verification, brief?.name ?? "Texte collé", citations);
      setCitations(citations);
      return content;
    });
}

function choose(chosen) {
  file = chosen;
  byId("picked").textContent = chosen?.name ?? invitation;
  if (!chosen) return;
  form.elements.text.value = "";
  check();
}

onSubmit(form, check);
byId("pick").addEventListener("click", () => form.elements.file.click());
form.elements.text.addEventListener("input", () => choose(null));
form.elements.file.addEventListener("change", ({ target }) => {
  if (target.files.length > 0) choose(target.files[0]);
  target.value = ""; // so that the same file can be chosen again, once corrected
});

// Word puts a picture of the text beside the text itself.
addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  if (byId("controle").hidden || files.length === 0 || (types.includes("text/plain") && files[0].type.startsWith("image/"))) return;
  event.preventDefault();
  choose(files[0]);
});

// A file may be dropped anywhere: the browser would otherwise leave the page to open it.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  choose(event.dataTransfer.files[0]);
});
