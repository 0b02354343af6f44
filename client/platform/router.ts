import { Observable } from "./observable.ts";
import { siteUrl } from "./site.ts";

class Router extends Observable {
  constructor() {
    super();
    addEventListener("popstate", () => this.notify());
  }

  go(path: string): void {
    history.pushState(null, "", siteUrl(path));
    this.notify();
  }

  /** Without a step for the Back button. */
  replace(path: string): void {
    history.replaceState(null, "", siteUrl(path));
    this.notify();
  }
}

export const router = new Router();
