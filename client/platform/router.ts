import { Observable } from "./observable.ts";

class Router extends Observable {
  constructor() {
    super();
    addEventListener("popstate", () => this.notify());
  }

  go(path: string): void {
    history.pushState(null, "", path);
    this.notify();
  }
}

export const router = new Router();
