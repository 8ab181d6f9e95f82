// The server's token. It lasts as long as the tab, and never goes into a link.
import { byId, onSubmit } from "./dom.js";

const key = "pothier.token";
const dialog = byId("token-dialog");
const form = byId("token-form");

let current = stored((storage) => storage.getItem(key));
let asking = null;

export const token = () => current;

/** Resolves to whether the user gave a token. Requests that are refused together share one dialog. */
export function askForToken() {
  asking ??= new Promise((resolve) => {
    byId("token-refused").hidden = !current;
    dialog.returnValue = "";
    dialog.showModal();
    dialog.onclose = () => {
      asking = null;
      form.reset();
      resolve(dialog.returnValue === "given");
    };
  });
  return asking;
}

onSubmit(form, (fields) => {
  current = fields.token.value.trim();
  stored((storage) => storage.setItem(key, current));
  dialog.close("given");
});
byId("token-cancel").addEventListener("click", () => dialog.close());

function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // storage is blocked, so the token lasts until the page is reloaded
  }
}
