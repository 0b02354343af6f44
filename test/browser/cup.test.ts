import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { PHONE } from "../support/browser.ts";
import { namesIn, qrCodeOf, region } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";
import { showsBriefly } from "../support/passing-words.ts";

describeInBrowser("a cup", () => {
  const site = setUpSite();
  const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

  test("a big screen and two phones play one through a vote and the final to the ceremony", async () => {
    const screen = await site.open();
    await press(screen, "Party on this screen");
    await screen.getByRole("navigation").waitFor();
    const room = site.roomOf(screen);
    const controller = { ...PHONE, deviceScaleFactor: 1, query: "?controller" };
    const [ann, bo] = await Promise.all(["Ann", "<b>Bo"].map((name) => site.join(room, name, controller)));
    await screen.getByRole("button", { name: "Start a cup" }).click();
    await press(screen, "10 minutes");

    await heading(ann, "Frenzy");
    await press(screen, "Go on now");
    await until(() => room.phase).toBe("playing");
    await ann.getByRole("banner").getByText("Game 1 of 5").waitFor();
    // Ann leads, and the game's time is up.
    const { game } = room.match;
    game.snakes.find(({ id }) => id === room.players.find(({ name }) => name === "Ann").id).score = 5000;
    await showsBriefly(ann, "You win", "main", () =>
      Object.assign(game, { elapsedMs: game.settings.roundMs }),
    );

    await press(screen, "Pause");
    await bo.getByText("Paused", { exact: true }).waitFor();
    await screen
      .getByLabel("The cup’s table")
      .getByRole("listitem")
      .filter({ hasText: "Ann" })
      .getByLabel("Leads the cup")
      .waitFor();
    const option = (page, index) => region(page, "Vote").getByRole("button").nth(index);
    const votes = () => screen.getByRole("img", { name: /^\d votes?$/ }).allTextContents();
    await option(ann, 0).tap();
    await bo.keyboard.press("ArrowRight");
    await until(votes).toEqual(["1", "0", "1"]);
    await option(ann, 2).tap();
    await until(votes).toEqual(["0", "0", "2"]);
    expect(await seriousFaults(ann)).toEqual([]);
    const chosen = (await option(screen, 2).locator("b").textContent()).trim();
    await screen.getByRole("button", { name: "Go on now" }).dblclick({ delay: 80 });
    await heading(bo, chosen);

    await press(screen, "Skip this game");
    for (const next of [3, 4]) {
      await press(screen, "Skip the next game");
      await screen.getByText(`After game ${next} of 5`, { exact: true }).waitFor();
    }
    await heading(screen, "The final is next");
    await press(screen, "Skip the final");
    await heading(screen, "Skip the final?");
    await press(screen, "Cancel");
    await press(screen, "Go on now");
    await screen.getByRole("heading", { name: "The final is next" }).waitFor({ state: "detached" });
    await until(() => namesIn(screen.getByRole("main"))).toEqual(["Ann", "<b>Bo"]);
    await press(screen, "Pause");

    // The big screen's link, opened afresh, leads straight back to the big screen.
    const link = screen.url();
    await screen.goto(`${site.base}/api/rooms/${room.code}`);
    await ann.getByText("The big screen is not here").waitFor();
    await screen.evaluate(() => sessionStorage.clear());
    await screen.goto(link);

    // Someone who comes too late for the final cheers. Cheers are only decoration, and have no role.
    const cy = await site.join(room, "Cy", controller);
    await press(screen, "Go on now");
    await heading(cy, "You are watching the final");
    await showsBriefly(screen, "Cy", ".cheers", () => cy.getByRole("main").getByRole("button").first().tap());

    // This round is made the last. Nobody steers, so it is soon over.
    room.match.game.round = room.match.game.settings.maxRounds;
    await heading(screen, /wins the cup/);
    await bo.getByRole("list", { name: "Your award" }).getByText("<b>Bo").waitFor();
    await qrCodeOf(screen).waitFor();
    const page = await ann.getByRole("link", { name: /replays/ }).getAttribute("href");
    for (const key of ["Space", "Enter"]) await screen.keyboard.press(key);
    // The room answers in order, so by this emote it has dealt with those keys.
    await showsBriefly(screen, /./, ".cheers p", () => screen.keyboard.press("1"));
    await press(screen, "Back to the lobby");
    const champion = screen.getByRole("region", { name: "Champions" }).getByRole("link");
    expect(await champion.getAttribute("href")).toBe(page);
  });
});
