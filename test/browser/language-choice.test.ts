import { expect, test } from "vitest";
import { catalogueTags, readCatalogue } from "../../build/catalogues.ts";
import { PSEUDO_TAG } from "../../client/words/t.ts";
import { roomNameFor } from "../../shared/friendly-names.ts";
import { PHONE } from "../support/browser.ts";
import { inLanguage } from "../support/in-language.ts";
import { region } from "../support/page-parts.ts";
import { describeInBrowser, setUpSite, until } from "../support/pages.ts";

describeInBrowser("the choice of language", () => {
  const site = setUpSite();
  const langOf = (page) => page.locator("html").getAttribute("lang");
  const button = (page, tag, english) =>
    page.getByRole("button", { name: inLanguage(tag, english), exact: true });

  async function enter(room, tag, name) {
    const page = await site.open(`/r/${room.code}`, { ...PHONE, deviceScaleFactor: 1, locale: tag });
    await page.getByLabel(inLanguage(tag, "Your name")).fill(name);
    await button(page, tag, "Play").click();
    await region(page, inLanguage(tag, "Game")).waitFor();
    return page;
  }

  test.each([
    ["es-MX", "es"],
    ["zh-TW", "en"],
    ["fi", "en"],
  ])("a browser in %s gets %s, and fetches no other language", async (locale, tag) => {
    const page = await site.open("/", { locale });
    await button(page, tag, "Create a room").waitFor();
    expect(await langOf(page)).toBe(tag);
    const files = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const fetched = [...catalogueTags(), PSEUDO_TAG].filter((each) =>
      files.join().includes(`/assets/${each}-`),
    );
    expect(fetched).toEqual(tag === "en" ? [] : [tag]);
  });

  test("a tag that is not well formed still gets its dates and numbers", async () => {
    const page = await site.open("/api/rooms");
    await page.addInitScript(`Object.defineProperty(navigator, "languages", { value: ["en-US@posix"] })`);
    await page.goto(`${site.base}/daily`);
    await until(() => page.getByRole("main").textContent()).toMatch(/[A-Z][a-z]+ \d+, \d{4}/);
  });

  test("Options overrides the browser at once in a room, and through a reload", async () => {
    const page = await enter(await site.createRoom({ settings: { autoStart: false } }), "es", "Ann");
    await button(page, "es", "Options").click();
    await page.getByRole("dialog").getByRole("combobox").selectOption("de");
    await button(page, "de", "Close").click();
    await button(page, "de", "Leave the room").waitFor();
    expect(await langOf(page)).toBe("de");
    await page.reload();
    await button(page, "de", "Leave the room").waitFor();
    expect(await langOf(page)).toBe("de");
  });

  test("a change in a second tab keeps the language that the first one picked", async () => {
    const first = await site.open();
    const second = await first.context().newPage();
    await second.goto(site.base);
    await button(first, "en", "Options").click();
    await first.getByRole("dialog").getByRole("combobox").selectOption("pt");
    await button(second, "en", "Turn sound off").click();
    await first.reload();
    await button(first, "pt", "Play").waitFor();
    expect(await langOf(first)).toBe("pt");
  });

  test("a desktop has the set phrases behind a button, and the room's default name in its language", async () => {
    const room = await site.createRoom({ name: roomNameFor("Ann"), settings: { autoStart: false } });
    const page = await site.open(`/r/${room.code}`, { locale: "es" });
    await page.getByRole("heading", { name: "Sala de Ann" }).waitFor();
    await button(page, "es", "Play").click();
    await button(page, "es", "Set phrases").click();
    await button(page, "es", "Good luck!").click();
    await until(() => page.getByRole("log").textContent()).toContain(readCatalogue("es")["Good luck!"]);
  });

  test("a mistyped address has a way home", async () => {
    const page = await site.open("/nimportequoi", { locale: "fr" });
    await button(page, "fr", "Home").click();
    await until(() => page.url()).toBe(`${site.base}/`);
  });

  test("two people read one set phrase, each in their own language, and a name stays text", async () => {
    const name = "{x} $& <b>";
    const room = await site.createRoom({ settings: { autoStart: false } });
    const pages = { de: await enter(room, "de", "Ann"), ja: await enter(room, "ja", name) };
    for (const [tag, page] of Object.entries(pages)) await button(page, tag, "Chat").click();
    await pages.ja.getByRole("dialog").getByText(readCatalogue("ja")["Good luck!"]).click();
    for (const [tag, page] of Object.entries(pages))
      await until(() => page.getByRole("dialog").getByRole("log").textContent()).toBe(
        `${name} ${readCatalogue(tag)["Good luck!"]}`,
      );
    const kick = readCatalogue("de")["Kick {name}"].replace("{name}", () => name);
    expect(await pages.de.getByLabel(kick, { exact: true }).count()).toBe(1);
  });
});
