import fc from "fast-check";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { describeInBrowser, setUpSite, until } from "../support/pages.ts";

/**
 * Runs in the page, and does to it what Chrome's translation does: each run of text nodes gives way to a <font>
 * inside a <font>. This one translates into capitals. `undo` is Chrome's "Show original".
 */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const runs = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.nodeValue || node.parentElement.closest("font, [translate=no]")) continue;
    if (runs.at(-1)?.at(-1) === node.previousSibling) runs.at(-1).push(node);
    else runs.push([node]);
  }
  const undos = runs.map((nodes) => {
    const font = document.createElement("font");
    const text = nodes.map((node) => node.data).join("");
    font.appendChild(document.createElement("font")).textContent = text.toUpperCase();
    nodes[0].before(font);
    for (const node of nodes) node.remove();
    return () => font.replaceWith(...nodes);
  });
  globalThis.undo = () => undos.map((undo) => undo());
}

describeInBrowser("a page that the browser has translated", () => {
  const site = setUpSite();
  const textOf = (page) => page.locator("body").textContent();

  let sentencePage = "";
  beforeAll(async () => {
    const lib = { entry: "test/support/sentence-page.ts", formats: ["iife"], name: "page" };
    const [{ output }] = await build({ configFile: false, logLevel: "warn", build: { write: false, lib } });
    sentencePage = output[0].code;
  });

  async function openSentence(words) {
    const page = await site.open();
    await page.goto("about:blank");
    await page.evaluate(sentencePage);
    await show(page, words);
    await page.evaluate(translate);
    return page;
  }
  const show = (page, words) => page.evaluate((each) => globalThis.show(each), words);

  test("shows a player's new name", async () => {
    const room = await site.createRoom({ settings: { autoStart: false } });
    const friend = await site.joinWithoutPage(room, "Bonnie");
    const page = await site.join(room, "Ann");
    await until(() => textOf(page)).toContain("Bonnie");
    await page.evaluate(translate);
    expect(await textOf(page)).toContain("BONNIE");
    friend.send({ type: "profile", name: "Clyde" });
    await until(() => textOf(page)).toContain("Clyde");
  });

  test("keeps the translation of what has not changed", async () => {
    const page = await openSentence(["press ", "*go", " now"]);
    await show(page, ["press ", "*go", " now"]);
    expect(await textOf(page)).toBe("PRESS *GO NOW");
  });

  test("follows a signal within a sentence, and can be translated again", async () => {
    const page = await openSentence(["starting in ", "#", " s"]);
    await page.evaluate("count.value = 4");
    await until(() => textOf(page)).toBe("starting in 4 s");
    await page.evaluate(translate);
    expect(await textOf(page)).toBe("STARTING IN 4 S");
  });

  test("goes back to the original", async () => {
    const page = await openSentence(["press ", "*go", " now"]);
    await page.evaluate("undo()");
    expect(await textOf(page)).toBe("press *go now");
  });

  test("has the right words in the right order, however they come, go and move", async () => {
    const page = await openSentence([]);
    const words = fc.shuffledSubarray(["a", "b", "c", "", null, null, "*x", "*y", "*z"]);
    const steps = fc.array(fc.record({ words, isTranslated: fc.boolean() }), { minLength: 2, maxLength: 4 });
    const property = fc.asyncProperty(steps, async (each) => {
      for (const { words, isTranslated } of each) {
        await show(page, words);
        if (isTranslated) await page.evaluate(translate);
        expect((await page.evaluate("document.body.textContent")).toLowerCase()).toBe(words.join(""));
      }
    });
    await fc.assert(property, { numRuns: 100 });
  });
});
