// What the reader takes away: a citation, a link, a file.
import { announce, button, h } from "./dom.js";

const feedbackTime = 2000;

export function copyButton(selector, label, text) {
  const control = button(selector, label, async () => {
    const outcome = (await copy(text)) ? "Copié" : "Copie refusée par le navigateur";
    control.style.minWidth = `${control.offsetWidth}px`;
    control.textContent = outcome;
    control.focus();
    announce(`${outcome} : ${text}`);
    setTimeout(() => (control.textContent = label), feedbackTime);
  });
  return control;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no clipboard API on an office's plain HTTP address.
    const field = h("textarea.unseen", { value: text, readOnly: true });
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}

export function save(blob, name) {
  const timeToStart = 60_000;
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), timeToStart);
}

export const printButton = () => button("button.print", "Imprimer", () => print());
