import { expect, test } from "vitest";
import { qrCodeOf } from "../support/page-parts.ts";
import { describeInBrowser, setUpSite, until } from "../support/pages.ts";

/** The colours in a screenshot of an element that cover at least a fifth of it, as "red,green,blue". */
async function mainColoursOf(locator): Promise<string[]> {
  const picture = await locator.screenshot();
  return locator.evaluate(
    async (_, bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const counts = {};
      for (let at = 0; at < data.length; at += 4) {
        const colour = data.subarray(at, at + 3).join();
        counts[colour] = (counts[colour] ?? 0) + 1;
      }
      return Object.keys(counts)
        .filter((colour) => counts[colour] >= data.length / 4 / 5)
        .sort();
    },
    [...picture],
  );
}

const BLACK_AND_WHITE = ["0,0,0", "255,255,255"];

describeInBrowser("a browser that replaces the page's colours", () => {
  const site = setUpSite();

  async function openParty(options) {
    const room = await site.createRoom({ settings: { autoStart: false } });
    return site.join(room, "Screen", { query: "?party", ...options });
  }

  test.each(["light", "dark"])(
    "forced dark mode leaves the QR code alone in the %s theme",
    async (colorScheme) => {
      const page = await openParty({ colorScheme });
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
      await until(() => mainColoursOf(qrCodeOf(page).first())).toEqual(BLACK_AND_WHITE);
    },
  );

  test("forced colours leave the QR code alone", async () => {
    const page = await openParty({ colorScheme: "dark", forcedColors: "active" });
    await until(() => mainColoursOf(qrCodeOf(page).first())).toEqual(BLACK_AND_WHITE);
  });

  test("forced colours keep each chip's colour, and outline only the one that is chosen", async () => {
    const room = await site.createRoom();
    const page = await site.open(`/r/${room.code}`, { forcedColors: "active" });
    const chips = page.getByRole("group", { name: "Colour", includeHidden: true }).locator("label");
    await chips.nth(1).locator("input").dispatchEvent("click");
    const looks = await chips.evaluateAll((labels) =>
      labels.map((label) => ({
        colour: getComputedStyle(label.querySelector("i")).backgroundColor,
        isOutlined: getComputedStyle(label).outlineStyle !== "none",
        isChosen: label.querySelector("input").checked,
      })),
    );
    expect(new Set(looks.map((look) => look.colour)).size).toBe(looks.length);
    expect(looks.filter((look) => look.isChosen).length).toBe(1);
    expect(looks.map((look) => look.isOutlined)).toEqual(looks.map((look) => look.isChosen));
  });
});
