// A workshop's library on a manual clock, in a browser whose storage and link a test controls.
import { storedDrafts } from "../../client/features/workshop/programs/drafts.ts";
import { Library } from "../../client/features/workshop/programs/library.ts";
import { ManualClock } from "./manual-clock.ts";

let ids = 0;

const unreachable = () => Object.assign(new Error("The server cannot be reached."), { code: "unreachable" });

/** `ask` answers as the server's route does. Without it, there is no server. */
export function createBrowser(ask?) {
  const stored = new Map<string, string>();
  const browser = {
    stored,
    clock: new ManualClock(),
    link: (ask ? "up" : "cut") as "up" | "cut" | "answers lost",
    storage: "open" as "open" | "full" | "blocked",
    lastPlayer: null,
    /** Opens a tab, which has not asked the server anything yet. */
    openTab: () =>
      new Library({
        load: () => send("GET"),
        save: (player, change) => send("POST", { player, change }),
        drafts: storedDrafts(storage, () => browser.clock.now()),
        clock: browser.clock,
        now: () => browser.clock.now(),
        newId: () => `id${++ids}`,
        lastPlayer: browser.lastPlayer,
      }),
    async visit() {
      const library = browser.openTab();
      await library.synced.refresh();
      return library;
    },
  };
  async function send(method, body?) {
    if (browser.link === "cut") throw unreachable();
    const answer = await ask(`${method} /api/me/workshop`, body);
    if (browser.link !== "up") throw unreachable();
    if (answer.error) throw Object.assign(new Error(), answer.error);
    if (answer.players) browser.lastPlayer = answer.players[0];
    return answer;
  }
  function storage() {
    if (browser.storage === "blocked") throw new Error("SecurityError");
    return {
      length: stored.size,
      key: (index) => [...stored.keys()][index],
      getItem: (key) => stored.get(key),
      removeItem: (key) => stored.delete(key),
      setItem(key, value) {
        if (browser.storage === "full") throw new Error("QuotaExceededError");
        stored.set(key, value);
      },
    } as unknown as Storage;
  }
  return browser;
}
