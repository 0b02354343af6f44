import { expect, test } from "vitest";
import { region } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";

const SOURCE = 'function move(game) {\n  return "up"; // café\n}\n';

describeInBrowser("a player's programs", () => {
  const site = setUpSite();

  test("a file from Notepad opens, and what is typed outlasts a cut and a reload", async () => {
    // Python is slow to load, and nothing is run here.
    const prepare = (page) => page.route("**/*.wasm", (route) => route.abort());
    const page = await site.open("/workshop", { prepare });
    const code = region(page, "Editor").getByRole("textbox");
    const buffer = Buffer.from(`\ufeff${SOURCE.replaceAll("\n", "\r\n")}`, "utf16le");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "viper.js.txt", mimeType: "text/plain", buffer });
    await page.getByText("Saved", { exact: true }).waitFor();

    await page.route("**/api/me/workshop", (route) => route.abort());
    await code.press("Control+End");
    await code.pressSequentially("// cut");
    await page.getByText("Saved on this device only").waitFor();
    await page.reload();
    await until(() => code.textContent()).toContain("// cut");

    await page.unroute("**/api/me/workshop");
    await page.getByText("Saved", { exact: true }).waitFor();
    await page.reload();
    await code.waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
    const saved = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    expect([download.suggestedFilename(), saved]).toEqual(["viper.js", `${SOURCE}// cut`]);
  });
});
