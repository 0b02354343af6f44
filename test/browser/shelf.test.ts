import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { MAPS } from "../../shared/rules/maps.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";

describeInBrowser("the shelf", () => {
  const site = setUpSite();

  test("a released browser's map is saved, outlasts a look at Duel, is shelved, and opens again from a file", async () => {
    const page = await site.join(
      await site.createRoom({ preset: "arena", settings: { autoStart: false } }),
      "Ann",
    );
    const room = site.roomOf(page);
    const map = MAPS.Keep.replace(".", "#");
    const tile = (name) => page.getByRole("radio", { name });
    await page.evaluate((text) => localStorage.setItem("snakepit.map", JSON.stringify({ text })), map);
    await press(page, "Draw or open…");
    await press(page, "My maps");
    await page.getByText("This map is saved as “My map”").waitFor();
    await press(page, "My map");
    await press(page, "Clear");
    await press(page, "Close the editor");
    await page.getByRole("combobox", { name: "Map" }).selectOption({ label: "My map" });
    await until(() => room.setup.settings.map).toBe(map);

    await page.getByText("More settings").click();
    await page.getByLabel("Fruit on the board").fill("21");
    await page.keyboard.press("Tab");
    await tile(/^Duel/).click();
    await page.getByRole("radio", { name: /^Duel/, checked: true }).waitFor();
    await tile(/^Arena/).click();
    await page.getByRole("button", { name: "Back to standard Arena" }).waitFor();
    expect(room.setup.settings).toMatchObject({ map, foodCount: 21 });

    await press(page, "Shelve or open a game…");
    await page.getByRole("dialog").getByLabel("Name").fill("Friday");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
    await page.getByText("This game is not on the shelf yet.").waitFor();
    await page.getByRole("button", { name: "Keep on the shelf" }).dblclick();
    await page.getByText("This game is on the shelf as “Friday”.").waitFor();
    await press(page, "Keep on the shelf");
    await press(page, "Close");
    await page.getByRole("radio", { name: "Friday", checked: true }).waitFor();

    await press(page, "Shelve or open a game…");
    const buffer = Buffer.from(`\uFEFF${await readFile(await download.path(), "utf8")}`, "utf16le");
    await page
      .getByLabel("Open a file")
      .setInputFiles({ name: "friday.txt", mimeType: "text/plain", buffer });
    await page.getByRole("button", { name: "Remove “Friday 2”" }).waitFor();
    await press(page, "Close");
    await tile("Friday 2").click();
    await until(() => room.describe().shelved?.name).toBe("Friday 2");
    expect(room.setup.settings).toMatchObject({ map, foodCount: 21 });
    expect(room.describe().shelf.map(({ name }) => name)).toEqual(["Friday", "Friday 2"]);
  });
});
