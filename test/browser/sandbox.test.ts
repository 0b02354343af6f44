// What a program cannot do. The only addresses that it is given are this test's own listener and game server.
import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../support/browser.ts";
import { describeInBrowser, until } from "../support/pages.ts";
import { PATIENT, serveThisTest } from "../support/sockets.ts";

/** Runs in a worker. It asks for `url` in every way that a worker has, and lists the stores that open. */
async function tryEverything(url) {
  const ended = (target) =>
    new Promise((resolve) => {
      for (const type of ["error", "open", "load", "message"]) target.addEventListener(type, resolve);
    });
  const ways = {
    fetch: (to) => fetch(to, { mode: "no-cors" }),
    socket: (to) => ended(new WebSocket(to.replace("http", "ws"))),
    events: (to) => ended(new EventSource(to)),
    script: (to) => importScripts(to),
    font: (to) => new FontFace("x", `url(${to})`).load(),
    request(to) {
      const request = new XMLHttpRequest();
      request.open("GET", to, false);
      request.send();
    },
    worker(to) {
      const script = `fetch("${to}", { mode: "no-cors" }).finally(() => postMessage(0))`;
      return ended(new Worker(URL.createObjectURL(new Blob([script]))));
    },
  };
  await Promise.allSettled(Object.entries(ways).map(async ([name, ask]) => ask(`${url}/${name}`)));
  new BroadcastChannel("all").postMessage("hello");
  const stores = {
    database: () => indexedDB.databases(),
    cache: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    locks: () => navigator.locks.query(),
  };
  const opened = await Promise.allSettled(
    Object.entries(stores).map(async ([name, open]) => (await open()) && name),
  );
  return { origin: self.origin, stores: opened.flatMap(({ value }) => value ?? []) };
}

/** Runs in a page or a worker. */
function listenToAll() {
  self.heard = [];
  self.channel = new BroadcastChannel("all");
  self.channel.onmessage = ({ data }) => self.heard.push(data);
}

const PROGRAMS = {
  JavaScript: {
    escapes: (url) => `const top = Function("return this")();
const names = ["fetch", "XMLHttpRequest", "WebSocket", "importScripts", "postMessage", "self", "parent", "document", "localStorage", "std", "os"];
const outer = print.constructor("return this")();
import("${url}/module");
throw new Error("found " + names.filter((name) => name in top || name in outer).length);`,
    recurses: "function depth(n) { return n && depth(n - 1) + 1 }\nthrow new Error('found ' + depth(900))",
    recursesForEver: "function move() { move() }",
    hoards: "const all = [];\nwhile (true) all.push('x'.repeat(1e7) + all.length)",
    sticks: "'a'.repeat(8e6).indexOf('a'.repeat(4e6) + 'b')",
  },
  Python: {
    escapes: (url) => `import js, socket, pyodide_js, host
from pyodide.code import run_js
from pyodide.http import open_url
ways = [lambda: js.fetch, lambda: js.document, lambda: js.localStorage, lambda: run_js("self"), lambda: host.print.constructor("return self")(), lambda: open_url("${url}/url"), lambda: socket.socket().connect(("127.0.0.1", ${new URL(url).port}))]
pyodide_js.loadPackage("${url}/package-1-py3-none-any.whl")
def works(way):
    try: return way() is not None
    except Exception: return False
raise Exception(f"found {sum(map(works, ways))}")`,
    recurses: "def depth(n): return n and depth(n - 1) + 1\nraise Exception(f'found {depth(900)}')",
    recursesForEver: "def move(game): return move(game)",
    hoards: "kept = []\nwhile True: kept.append('x' * 10**7)",
    sticks: "sum(range(10**15))",
  },
};

describeInBrowser("the sandbox", () => {
  let browser = null;
  const asked = [];
  const listener = createServer((request, response) => {
    asked.push(request.url);
    response.end();
  });
  const listenerUrl = () => `http://127.0.0.1:${listener.address().port}`;
  beforeAll(async () => {
    [browser] = await Promise.all([launchBrowser(), once(listener.listen(0, "127.0.0.1"), "listening")]);
  });
  afterAll(async () => {
    await browser?.close();
    listener.close();
  });

  async function open(url) {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    onTestFinished(() => page.close());
    page.setDefaultTimeout(60_000);
    await page.goto(url);
    await page.evaluate(listenToAll);
    asked.length = 0;
    return page;
  }

  test("a worker that is not in one reaches the listener, the stores and its page", async () => {
    const page = await open(listenerUrl());
    const [worker] = await Promise.all([
      page.waitForEvent("worker"),
      page.evaluate(
        () => Object.assign(self, { kept: new Worker(URL.createObjectURL(new Blob([""]))) }).origin,
      ),
    ]);
    const { stores } = await worker.evaluate(tryEverything, listenerUrl());
    expect(stores).toEqual(["database", "cache", "files", "locks"]);
    const ways = ["fetch", "socket", "events", "script", "font", "request", "worker"];
    expect(asked).toEqual(expect.arrayContaining(ways.map((way) => `/${way}`)));
    await until(() => page.evaluate(() => self.heard)).toEqual(["hello"]);
  });

  test("holds a program of either language", { timeout: 240_000 }, async () => {
    const { base } = await serveThisTest(PATIENT);
    const page = await open(`${base}/workshop`);
    const editor = page.getByRole("region", { name: "Editor" });
    async function run(source, outcome) {
      // The editor's own key selects the old text. It may undo the selection that `fill` makes.
      await editor.getByRole("textbox").press("Control+a");
      await page.keyboard.insertText(source);
      await page.keyboard.press("Control+Enter");
      if (outcome) await editor.getByRole("alert").getByText(outcome).first().waitFor();
    }

    const workers = [];
    for (const [language, programs] of Object.entries(PROGRAMS).reverse()) {
      await editor.getByText(language, { exact: true }).click();
      await run(programs.escapes(listenerUrl()), /found 0$/);
      await run(programs.recurses, /found 900$/);

      // Were a program to take over its worker, it would get no further.
      const worker = page.workers().find((each) => !workers.includes(each));
      workers.push(worker);
      await worker.evaluate(listenToAll);
      expect(await worker.evaluate(tryEverything, listenerUrl())).toEqual({ origin: "null", stores: [] });
      const status = (url) => fetch(url, { mode: "no-cors" }).then(() => "answered", String);
      expect(await worker.evaluate(status, `${base}/api/site`)).toMatch(/Failed to fetch/);
    }
    // Each has heard only itself.
    for (const worker of workers) await until(() => worker.evaluate(() => self.heard)).toEqual(["hello"]);
    expect(await page.evaluate(() => self.heard)).toEqual([]);

    for (const [language, programs] of Object.entries(PROGRAMS)) {
      await editor.getByText(language, { exact: true }).click();
      await run(programs.recursesForEver, "keeps calling itself");
      await run(programs.hoards, /memory/i);
      await run(programs.recurses, /found/);
      const stuck = page.workers();
      await run(programs.sticks);
      // Only a page that still runs can say so.
      await editor.getByRole("alert").getByText("got stuck").waitFor();
      await until(() => stuck.filter((each) => !page.workers().includes(each)).length).toBeGreaterThan(0);
    }
    expect(asked).toEqual([]);
  });
});
