import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { namesIn, region, resultsOf } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, snakeNamed, until } from "../support/pages.ts";
import { OPEN_FIELD } from "../support/pit.ts";

describeInBrowser("the club's page", () => {
  const site = setUpSite();

  test("follows a match and a season's end from a seat, and has an address of its own", async () => {
    const room = await site.createRoom({ settings: { ...OPEN_FIELD, autoStart: false, roundMs: 1000 } });
    const page = await site.join(room, "Ann");
    await site.joinWithoutPage(room, "<b>Bo");
    const dialog = page.getByRole("dialog", { name: "The club" });
    await press(page, "The club");
    await dialog.getByText("Every club starts with one match").waitFor();
    await page.goBack();
    await dialog.waitFor({ state: "detached" });

    room.update(() => room.start());
    snakeNamed(room, "<b>Bo").score = 500;
    await press(resultsOf(page), "The club");
    await until(() => namesIn(dialog.getByRole("table", { name: "The table" }))).toEqual(["<b>Bo", "Ann"]);
    await dialog.getByRole("img", { name: /^Points after 1 evening: .<b>Bo.: 1 and .Ann.: 0$/ }).waitFor();
    expect(await seriousFaults(page)).toEqual([]);

    await press(dialog, "End the season");
    await page.getByText(/<b>Bo. wins it\./).waitFor();
    await press(page, "Yes, end the season");
    await region(dialog, "Season 2").waitFor();
    expect(room.describe().standings).toEqual([]);

    const clubRoute = `**/api/rooms/${room.code}/club`;
    await page.route(clubRoute, (route) => route.abort());
    await page.goto(`${site.base}/club/${room.code}?view=unheard-of`);
    await page.getByRole("alert").getByText("The server cannot be reached").waitFor();
    await page.unroute(clubRoute);
    await press(page, "Try again");
    await page.getByText(/<b>Bo. won season 1/).waitFor();
    for (const name of ["Games", "Rivals"]) await page.getByRole("radio", { name }).check();
    const rivalry = page.getByText(/<b>Bo. has finished ahead in 1\sof 1\smatch/);
    await rivalry.waitFor();

    // The chosen view outlasts a reload and a visit elsewhere, and is no step for Back.
    await page.reload();
    await rivalry.waitFor();
    await press(page, "Home");
    await rivalry.waitFor({ state: "detached" });
    await page.goBack();
    await rivalry.waitFor();
    await page.goBack();
    await page.waitForURL(`**/r/${room.code}`);
  });
});
