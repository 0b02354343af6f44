// These tests cause errors on purpose, so they do without `setUpSite`, which fails on any.
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../support/browser.ts";
import { describeInBrowser, press, until } from "../support/pages.ts";
import { serveThisTest } from "../support/sockets.ts";

describeInBrowser("the page's notices", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  /** `changes` has a function that rewrites the built scripts, under `js`, or the styles, under `css`. */
  async function open(changes = {}) {
    const { base } = await serveThisTest();
    const page = await browser.newPage({ reducedMotion: "reduce" });
    onTestFinished(() => page.close());
    for (const [extension, change] of Object.entries<(text: string) => string>(changes)) {
      await page.route(`**/assets/index-*.${extension}`, async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: change(await response.text()) });
      });
    }
    await page.goto(base);
    return page;
  }
  const failure = (page) => page.getByText("Something went wrong");
  const tooOld = (page) => page.getByText("This browser is too old");

  test.each([
    ["an uncaught error", "setTimeout(() => null.length)"],
    ["a rejected promise", "Promise.resolve().then(() => null.length)"],
  ])("%s in the page's own code shows a notice, whose button reloads", async (_, fault) => {
    const page = await open({ js: (script) => `${script};if (!sessionStorage.mended) ${fault}` });
    await failure(page).waitFor();
    await page.evaluate("sessionStorage.mended = true");
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
    expect(await failure(page).isVisible()).toBe(false);
  });

  test("a part or a language that cannot be fetched shows the notice", async () => {
    const [forPart, forLanguage] = [await open(), await open()];
    await forPart.route("**/assets/editor-*", (route) => route.abort());
    await press(forPart, "Draw a map");
    await until(() => failure(forPart).isVisible()).toBe(true);

    await forLanguage.route("**/assets/de-*", (route) => route.abort());
    await press(forLanguage, "Options");
    await forLanguage.getByRole("dialog").getByRole("combobox").selectOption("de");
    await until(() => failure(forLanguage).isVisible()).toBe(true);
  });

  test("on a small phone, the reason that Play failed comes into view", async () => {
    const page = await open();
    await page.setViewportSize({ width: 320, height: 480 });
    await page.route("**/api/rooms", (route) => route.abort());
    await press(page, "Play");
    const problem = page.getByRole("main").getByRole("alert").filter({ hasText: /./ });
    await until(() => problem.evaluate((line) => line.getBoundingClientRect().bottom)).toBeLessThan(481);
  });

  test("an error before anything is drawn shows the notice too", async () => {
    const page = await open({ js: (script) => `globalThis.matchMedia = null;${script}` });
    await failure(page).waitFor();
    expect(await page.locator("#app").innerHTML()).toBe("");
  });

  test("errors in other scripts, and a ResizeObserver's complaint, show nothing", async () => {
    const page = await open();
    await page.evaluate(() => {
      globalThis.heard = 0;
      for (const type of ["error", "unhandledrejection"]) addEventListener(type, () => globalThis.heard++);
      const error = Object.assign(new Error(), { stack: "at chrome-extension://abc/assets/content.js:1:1" });
      dispatchEvent(new ErrorEvent("error", { error, filename: "chrome-extension://abc/assets/content.js" }));
      for (const reason of [error, undefined]) {
        dispatchEvent(
          new PromiseRejectionEvent("unhandledrejection", { promise: Promise.resolve(), reason }),
        );
      }
      const box = document.body.appendChild(document.createElement("div"));
      new ResizeObserver(() => box.style.setProperty("height", "9px")).observe(box);
    });
    await until(() => page.evaluate("heard")).toBe(4);
    expect(await failure(page).isVisible()).toBe(false);
    expect(await tooOld(page).isVisible()).toBe(false);
  });

  test("a browser that is too old is told so, even if it cannot read the script", async () => {
    const page = await open({
      css: (styles) => styles.replaceAll("dvh", "unknown"),
      js: () => "not a script",
    });
    expect(await tooOld(page).isVisible()).toBe(true);
  });

  test("a browser that is too old may try anyway", async () => {
    const page = await open({ css: (styles) => styles.replaceAll(":has(", ":unknown(") });
    await press(page, "Try anyway");
    expect(await tooOld(page).isVisible()).toBe(false);
  });
});
