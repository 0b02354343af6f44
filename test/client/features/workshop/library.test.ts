// The library against the real routes and database.
import { expect, test } from "vitest";
import { DRAFT_MS } from "../../../../client/features/workshop/programs/drafts.ts";
import { starterIn } from "../../../../client/features/workshop/programs/library.ts";
import {
  MAX_RETRY_MS,
  SAVE_AFTER_MS,
  SAVE_SOON_MS,
} from "../../../../client/features/workshop/programs/synced-items.ts";
import { KEPT_LIMITS } from "../../../../shared/features/workshop/kept.ts";
import { createBrowser } from "../../../support/library.ts";
import { createSite, secretOf } from "../../../support/moderated.ts";

async function serve() {
  const server = await (await createSite()).serve();
  return function browserOf(who) {
    const ask = (route, body?) => server.ask(route, body, { "snakepit-secret": secretOf(who) });
    const kept = async () =>
      (await ask("GET /api/me/workshop")).changes
        .flatMap(({ item }) => (item.kind === "program" ? item.source : []))
        .sort();
    return Object.assign(createBrowser(ask), { ask, kept });
  };
}

const until = (read) => expect.poll(read, { interval: 5, timeout: 20_000 });
const sourcesOf = (library) => library.programs.value.map(({ source }) => source).sort();
const sync = async (...libraries) => {
  for (const { synced } of [...libraries, ...libraries]) await synced.refresh();
};

/** A player's browser, with a saved program open. */
async function atWork() {
  const browserOf = await serve();
  const browser = browserOf("ann");
  const library = await browser.visit();
  library.edit("first");
  await sync(library);
  return { browserOf, browser, library };
}

test("a starter is kept once it is changed, and follows the player with its versions, tests and lessons", async () => {
  const browserOf = await serve();
  const browser = browserOf("ann");
  const library = await browser.visit();
  library.switchLanguage("javascript");
  expect(library.synced.isSaved.value).toBe(true);
  library.edit("one");
  library.keepVersion();
  library.edit("two");
  library.addTest("Corner", "moment");
  library.passLesson("walls");
  browser.clock.advance(SAVE_AFTER_MS);
  await until(() => library.synced.isSaved.value).toBe(true);
  expect(browser.stored.size).toBe(0);

  const elsewhere = await browserOf("ann").visit();
  expect(elsewhere.programs.value).toMatchObject([
    { name: "My snake", language: "javascript", source: "two" },
  ]);
  expect(elsewhere.versions.value).toMatchObject([{ number: 1, source: "one" }]);
  expect(elsewhere.tests.value).toMatchObject([{ name: "Corner", moment: "moment" }]);
  expect(elsewhere.passedLessons.value).toEqual(["walls"]);
});

test.each(["cut", "answers lost"])(
  "with the link %s, typing outlasts reloads, and is sent once it mends",
  async (link) => {
    const { browser, library } = await atWork();
    browser.link = link;
    library.edit("second");
    await sync(library);
    const reloaded = await browser.visit();
    expect([reloaded.open.value.source, reloaded.synced.isAtRisk.value]).toEqual(["second", false]);
    reloaded.edit("third");
    await sync(reloaded);
    expect(reloaded.synced.problem.value).toMatchObject({ code: "unreachable" });

    browser.link = "up";
    browser.clock.advance(MAX_RETRY_MS);
    await until(() => [reloaded, library].map(({ synced }) => synced.problem.value)).toEqual([null, null]);
    expect([await browser.kept(), browser.stored.size]).toEqual([["third"], 0]);
  },
);

test.each(["full", "blocked"])(
  "with %s storage, a change is at risk only until the server has it",
  async (storage) => {
    const { browser, library } = await atWork();
    browser.storage = storage;
    library.edit("second");
    expect(library.synced.isAtRisk.value).toBe(true);
    browser.clock.advance(SAVE_SOON_MS);
    await until(() => library.synced.isAtRisk.value).toBe(false);
    library.edit("as the tab closes");
    library.synced.flush();
    await until(browser.kept).toEqual(["as the tab closes"]);
  },
);

test("a draft that was edited by hand is passed over", async () => {
  const { browser } = await atWork();
  const key = "snakepit.workshop.draft.w.p";
  const change = { id: "p", history: [["w", 1]], item: { kind: "program", id: "p", source: 5 } };
  for (const text of ["{", "null", "{}", JSON.stringify({ player: null, change })]) {
    browser.stored.set(key, text);
    expect(sourcesOf(await browser.visit())).toEqual(["first"]);
  }
});

test("two tabs that take turns have one program, even through a cut", async () => {
  const { browser, library } = await atWork();
  const other = await browser.visit();
  browser.link = "cut";
  for (const tab of [library, other, library, other]) {
    await sync(tab);
    tab.edit(`${tab.open.value.source}!`);
  }
  browser.link = "up";
  await sync(library, other);
  expect([await browser.kept(), library.open.value.source]).toEqual([["first!!!!"], "first!!!!"]);
});

test("two devices that change one program keep both texts, and each goes on with its own", async () => {
  const { browserOf, browser, library } = await atWork();
  library.addTest("Corner", "moment");
  await sync(library);
  const phone = await browserOf("ann").visit();
  library.edit("laptop");
  phone.edit("phone");
  await sync(library, phone);
  expect(library.open.value).toMatchObject({ name: "My snake", source: "laptop" });
  expect(phone.open.value).toMatchObject({ name: "My snake 2", source: "phone" });
  expect([phone.forked.value, phone.tests.value.length]).toEqual(["My snake 2", 1]);
  phone.edit("phone again");
  await sync(phone);
  expect(await browser.kept()).toEqual(["laptop", "phone again"]);
});

test("a program that one device deletes for good while another changes it is kept", async () => {
  const { browserOf, browser, library } = await atWork();
  const phone = await browserOf("ann").visit();
  phone.edit("phone");
  library.erase(library.open.value);
  await sync(phone, library);
  expect(await browser.kept()).toEqual(["phone"]);
});

test.each([1, 2, 3])(
  "no typed line is lost among tabs, devices, reloads and cuts (seed %i)",
  async (seed) => {
    const { browserOf, browser } = await atWork();
    let state = seed;
    const pick = (choices) => {
      state = (state * 48_271) % 0x7fff_ffff;
      return choices[state % choices.length];
    };
    const browsers = [browser, browser, browserOf("ann")];
    const tabs = await Promise.all(browsers.map((each) => each.visit()));
    const typed = [];
    for (let step = 0; step < 150; step++) {
      const at = pick([0, 1, 2]);
      const action = pick(["type", "type", "type", "refresh", "refresh", "reload", "link"]);
      if (action === "type") {
        typed.push(`line ${step}`);
        tabs[at].edit(`${tabs[at].open.value.source}\nline ${step}`);
      }
      if (action === "refresh") await tabs[at].synced.refresh();
      if (action === "reload") tabs[at] = await browsers[at].visit();
      if (action === "link") browsers[at].link = pick(["up", "up", "cut", "answers lost"]);
    }
    for (const each of browsers) each.link = "up";
    await sync(...tabs, ...tabs);
    const kept = await browser.kept();
    expect(kept.flatMap((source) => source.split("\n"))).toEqual(expect.arrayContaining(typed));
    for (const tab of tabs) expect(sourcesOf(tab)).toEqual(kept);
    expect(browsers.map(({ stored }) => stored.size)).toEqual([0, 0, 0]);
  },
);

/** A laptop with unsent work, which its player then withdraws from their phone. */
async function leftLaptop() {
  const { browserOf, browser: laptop, library } = await atWork();
  const phone = browserOf("phone");
  const link = async (joiner, to) => joiner.ask("POST /api/me/link", await to.ask("POST /api/me/link-code"));
  const { devices } = await link(phone, laptop);
  library.edit("unsent");
  await phone.ask(`DELETE /api/me/devices/${devices.find(({ current }) => !current).id}`);
  return { laptop, phone, library, link };
}

test("a shared laptop neither shows nor sends one pupil's work to the next, and keeps it for their return", async () => {
  const { laptop, phone, library, link } = await leftLaptop();
  const reloaded = laptop.openTab();
  laptop.clock.advance(SAVE_AFTER_MS);
  await until(() => library.playerChanges.value).toBe(1);
  await sync(reloaded);
  for (const tab of [library, reloaded]) {
    expect([sourcesOf(tab), tab.open.value.source]).toEqual([[], starterIn("python").source]);
    expect(tab.synced.problem.value).toBeNull();
  }
  expect([await laptop.kept(), await phone.kept()]).toEqual([[], ["first"]]);

  await link(laptop, phone);
  await sync(library);
  expect(await phone.kept()).toEqual(["unsent"]);
});

test("the draft of a pupil who does not return is cleared away", async () => {
  const { laptop } = await leftLaptop();
  laptop.clock.suspend(DRAFT_MS + 1);
  await laptop.visit();
  expect(laptop.stored.size).toBe(0);
});

test("unsent work goes with its player when they are joined to another, or first become known", async () => {
  const { browserOf, browser } = await atWork();
  const phone = browserOf("phone");
  phone.link = "cut";
  (await phone.visit()).edit("unknown");
  phone.link = "up";
  const library = await phone.visit();
  library.create({ ...starterIn("python"), source: "unsent" });
  await phone.ask("POST /api/me/link", await browser.ask("POST /api/me/link-code"));
  await sync(library);
  expect([await browser.kept(), library.playerChanges.value]).toEqual([["first", "unknown", "unsent"], 0]);
});

test("a change that the server refuses stays here, and holds up no other", async () => {
  const { browser, library } = await atWork();
  library.edit("#".repeat(30_001));
  library.create({ ...starterIn("python"), source: "other" });
  await sync(library);
  expect(await browser.kept()).toEqual(["first", "other"]);
  expect([library.synced.problem.value.message, browser.stored.size]).toEqual([
    expect.stringContaining("at most"),
    1,
  ]);
});

test("versions thin out with age, but for the first, the latest and the named", () => {
  const library = createBrowser().openTab();
  for (let run = 1; run <= 200; run++) {
    library.edit(`run ${run}`);
    const version = library.keepVersion();
    expect(library.keepVersion()).toBe(version);
    if (run === 7) library.nameVersion(version, " Beats\n easy ");
  }
  const unnamed = library.versions.value.filter(({ name }) => name === "").map(({ number }) => number);
  expect(unnamed).toHaveLength(KEPT_LIMITS.unnamedVersions);
  expect([unnamed[9], unnamed.at(-1)]).toEqual([191, 1]);
  expect(unnamed.filter((number) => number > 20 && number < 150).length).toBeGreaterThan(1);
  expect(library.versions.value).toContainEqual(expect.objectContaining({ number: 7, name: "Beats easy" }));

  library.edit("never run");
  library.replace("run 7");
  expect([library.open.value.source, library.versions.value[0].source]).toEqual(["run 7", "never run"]);
});

test("programs are copied, renamed, deleted and brought back, within their bounds", async () => {
  const { browser, library } = await atWork();
  library.keepVersion();
  const first = library.open.value;
  library.copy(first);
  library.rename(library.open.value.id, "My snake");
  expect(library.open.value.name).toBe("My snake 2");
  library.remove(first);
  library.restore(library.removed.value[0]);
  expect([library.open.value.id, library.versions.value.length]).toEqual([first.id, 1]);

  while (library.programs.value.length < KEPT_LIMITS.programs) library.copy(first);
  expect(() => library.copy(first)).toThrow("You can keep 30 programs");
  for (const program of [first, ...library.programs.value.filter(({ id }) => id !== first.id)]) {
    browser.clock.suspend(1);
    library.remove(program);
  }
  await sync(library);
  expect(library.synced.items.value).toHaveLength(KEPT_LIMITS.removedPrograms);
  expect(library.open.value.source).toBe(starterIn("python").source);
});
