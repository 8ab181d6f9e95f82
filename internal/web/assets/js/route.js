// The page's state lives in the fragment of its address, which browsers never send to a server.

export class Route {
  constructor(view, params = {}) {
    this.view = view;
    this.params = Object.fromEntries(Object.entries(params).filter(([, value]) => value));
  }

  static current() {
    const [view, ...query] = location.hash.slice(1).split("?");
    return new Route(view, Object.fromEntries(new URLSearchParams(query.join("?"))));
  }

  /** Returns the route with other parameters. An empty one is removed. */
  with(changes) {
    return new Route(this.view, { ...this.params, ...changes });
  }

  get href() {
    const query = new URLSearchParams(this.params).toString();
    return `#${this.view}${query && "?"}${query}`;
  }

  get url() {
    return location.origin + location.pathname + this.href;
  }

  /** Goes to the route, even if the page is there already. */
  go() {
    if (location.hash !== this.href) history.pushState(null, "", this.href);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }
}
