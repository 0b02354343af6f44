import { expect, test } from "vitest";
import { rotate } from "../../shared/rules/geometry.ts";
import { scriptFeatures } from "../support/compatibility.ts";
import { ARROWS, describeInBrowser, press, setUpSite, snakeNamed, until } from "../support/pages.ts";
import { OPEN_FIELD } from "../support/pit.ts";

/** Runs in the page, before its scripts. */
function removeFeatures(features) {
  const owners = {
    ...Object.fromEntries(features.map(({ owner }) => [owner, globalThis[owner]])),
    null: globalThis,
  };
  owners.TypedArray = Object.getPrototypeOf(Uint8Array);
  for (const { owner, name, isStatic } of features) {
    Reflect.deleteProperty(owners[owner] ?? {}, name);
    if (!isStatic) Reflect.deleteProperty(owners[owner]?.prototype ?? {}, name);
  }
  globalThis.wasAged = !("toSorted" in [] || "roundRect" in Path2D.prototype || "timeout" in AbortSignal);
}

/** Runs in the page. Returns what the functions that have polyfills make of some examples. */
function tryPolyfilled() {
  const numbers = [3, 10, 2];
  const outlines = [0, 8, 99, [4, 12], [2, 6, 10, 14]].map((radii) => {
    const path = new Path2D();
    path.roundRect(1, 2, 40, 30, radii);
    const context = document.createElement("canvas").getContext("2d");
    const inside = (_, at) => Number(context.isPointInPath(path, (at % 44) + 0.5, Math.floor(at / 44) + 0.5));
    return Array.from({ length: 44 * 34 }, inside).join("");
  });
  return {
    outlines,
    sorted: [numbers.toSorted(), numbers.toSorted((a, b) => a - b), [...Uint8Array.from(numbers).toSorted()]],
    reversed: numbers.toReversed(),
    replaced: [numbers.with(0, 7), numbers.with(-1, 7)],
    spliced: [numbers.toSpliced(1), numbers.toSpliced(1, 1, 8, 9)],
    numbers,
    listed: Object.keys(Array.prototype),
  };
}

describeInBrowser("without anything that one of the oldest browsers lacks", () => {
  const site = setUpSite();

  async function openAged(address: string) {
    const lacked = scriptFeatures.filter((feature) => !feature.isEverywhere);
    const page = await site.open(address, { prepare: (page) => page.addInitScript(removeFeatures, lacked) });
    expect(await page.evaluate("wasAged")).toBe(true);
    return page;
  }

  test("a match is played to its end, and its replay is shown", async () => {
    const room = await site.createRoom({ settings: { ...OPEN_FIELD, bots: 1, roundMs: 10_000 } });
    const page = await openAged(`/r/${room.code}`);
    await page.getByLabel("Your name").fill("Ann");
    await press(page, "Play");
    await until(() => room.phase === "playing" && Boolean(snakeNamed(room, "Ann")?.body)).toBe(true);
    const { id } = room.match;
    await until(async () => {
      await page.keyboard.press(ARROWS[rotate(snakeNamed(room, "Ann").direction, 1)]);
      return room.match.steering.lastStampOf(snakeNamed(room, "Ann").id);
    }).toBeGreaterThan(0);
    await until(() => room.phase).toBe("results");
    await until(async () => (await fetch(`${site.base}/api/matches/${id}/replay`)).status).toBe(200);

    await page.goto(`${site.base}/replay/${id}`);
    await page.getByRole("slider").first().press("End");
    expect(await page.getByText("Something went wrong").isVisible()).toBe(false);
  });

  test("the polyfills do as the browser's own functions do", async () => {
    const [modern, aged] = [await site.open(), await openAged("/")];
    expect(await aged.evaluate(tryPolyfilled)).toEqual(await modern.evaluate(tryPolyfilled));
  });
});
