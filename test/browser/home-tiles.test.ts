import { expect, test } from "vitest";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";

const NO_STARS = { stars: 0, stages: {}, lastAttempt: null, medals: { bronze: 1, silver: 0, gold: 0 } };

describeInBrowser("what a player has earned", () => {
  let now = Date.parse("2027-01-04T15:00-08:00");
  const site = setUpSite([], { wallTime: () => now });

  test("the home screen shows today's course, and nothing that it does not know", async () => {
    const page = await site.open("/", { timezoneId: "America/Los_Angeles", locale: "en-US" });
    const daily = page.getByRole("button", { name: /Daily challenge/ });
    const comeBack = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await daily.getByText("New today").waitFor();
    await page.getByRole("button", { name: /Next rival Slinky 0 of 3 stars/ }).waitFor();
    const monday = await daily.innerText();

    now += 2 * 3_600_000;
    await comeBack();
    await until(() => daily.innerText()).not.toBe(monday);

    await page.route("**/api/**", (route) => route.abort());
    await comeBack();
    await page.getByRole("button", { name: "The ladder …", exact: true }).waitFor();
    await page.getByRole("button", { name: "Daily challenge …", exact: true }).waitFor();

    await page.unrouteAll();
    await daily.click();
    await page.getByText(/Next course: Tuesday,? 4:00\sPM/).waitFor();
  });

  test("erasing stars takes off a hat that stars earned, and leaves one that a medal earned", async () => {
    let stars = 3;
    const prepare = (page) =>
      page.route("**/api/progress", (route) => {
        if (route.request().method() === "DELETE") stars = 0;
        return route.fulfill({ json: { ...NO_STARS, stars } });
      });
    const page = await site.open("/ladder", { prepare });
    for (const [worn, after] of [
      ["Sprout", "Sprout"],
      ["Party hat", "No hat"],
    ]) {
      await page.getByRole("radio", { name: worn }).check();
      await press(page, "Erase my stars");
      await press(page, "Yes, erase my stars");
      await page.getByText("0 of 51 stars").waitFor();
      expect(await page.getByRole("radio", { name: after }).isChecked()).toBe(true);
      stars = 3;
      await page.reload();
    }
  });
});
