import { fragment } from "./dom.js";
import { problemNotice } from "./notice.js";

/** A part of the page that shows the latest thing asked for, and never an earlier one. */
export class Slot {
  #element;
  #latest = new AbortController();

  constructor(element) {
    this.#element = element;
  }

  /**
   * Shows what `render` makes of the result of `load`, or else the problem. If the slot is filled
   * or set meanwhile, `load` is aborted and `render` is not called. Resolves to whether it was not.
   */
  async fill(load, render) {
    const signal = this.#supersede();
    this.#element.ariaBusy = "true";
    try {
      const result = await load(signal);
      if (signal.aborted) return false;
      this.#show(render(result));
    } catch (error) {
      if (signal.aborted) return false;
      this.#show(problemNotice(error, () => this.fill(load, render)));
    }
    return true;
  }

  set(...content) {
    this.#supersede();
    this.#show(content);
  }

  #supersede() {
    this.#latest.abort();
    this.#latest = new AbortController();
    return this.#latest.signal;
  }

  // The keyboard stays on the control of the same name, so that Enter can step through versions.
  #show(content) {
    const focused = this.#element.contains(document.activeElement) ? document.activeElement : null;
    this.#element.replaceChildren(fragment(content));
    this.#element.ariaBusy = null;
    if (!focused) return;
    this.#element.tabIndex = -1;
    const twin = focused.name && this.#element.querySelector(`[name="${CSS.escape(focused.name)}"]:not(:disabled)`);
    (twin || this.#element).focus({ preventScroll: true });
  }
}
