import { expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../../server/app/start-server.ts";
import { MatchRunner } from "../../server/rooms/match-runner.ts";
import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { seriousFaults } from "../support/axe.ts";
import { PHONE } from "../support/browser.ts";
import { newSqliteFile } from "../support/databases.ts";
import { firstFigureOf } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";
import { PATIENT } from "../support/sockets.ts";

/** Plays the rest of a match at once, and steers the player well. Each tick goes through the runner, to reach the page. */
function playWell(room, runner) {
  const driver = new BotDriver(room.match.game, 1);
  while (runner.inMatch) {
    driver.steer(({ bot }) => (bot ? null : LEVEL_STYLES.medium));
    runner.play(room.match);
  }
}

describeInBrowser("the ladder", () => {
  const site = setUpSite();

  test("a rival's face stands beside its name on a phone", async () => {
    const phone = await site.open("/ladder/fruit", { ...PHONE, deviceScaleFactor: 1 });
    const name = await phone.getByRole("heading", { name: "Slinky" }).boundingBox();
    const face = await phone.locator(".rival .face").boundingBox();
    expect(face.x + face.width).toBeLessThanOrEqual(name.x);
  });

  test("stars outlast a restart, and earn a hat that a friend sees", async () => {
    const options = { host: "127.0.0.1", logLevel: "error", database: newSqliteFile(), ...PATIENT };
    let server = await startServer({ ...options, port: 0 });
    onTestFinished(() => server.stop());
    const base = server.addresses.local;
    const { mock } = vi.spyOn(MatchRunner.prototype, "play");

    const phone = await site.open(base, { ...PHONE, deviceScaleFactor: 1 });
    await phone.getByRole("button", { name: /Next rival Slinky/ }).tap();
    await phone.getByText("Eat 10 fruit").waitFor();
    await press(phone, "Play");
    await firstFigureOf(phone).waitFor();
    const room = server.registry.find(phone.url());
    await until(() => room.phase).toBe("playing");
    await phone.getByText(/^\d+\sof 10$/).waitFor();
    playWell(room, mock.contexts.at(-1));
    await phone.getByRole("heading", { name: "You win" }).waitFor();
    await press(phone, "Wear it");
    await until(() => room.players[0].hat).toBe("party");
    const stars = await phone.getByRole("img", { name: "Earned", exact: true }).count();
    await press(phone, "Next rival");
    await phone.getByRole("heading", { name: "Ribbon" }).waitFor();

    await phone.goBack();
    await until(() => phone.url()).toBe(`${base}/ladder/fruit`);

    await server.stop();
    server = await startServer({ ...options, port: Number(new URL(base).port) });
    await press(phone, "All rivals");
    await phone.getByRole("button", { name: `Slinky ${stars} of 3 stars` }).waitFor();
    expect(await phone.getByRole("button", { name: /Nibbles/ }).isDisabled()).toBe(true);
    expect(await seriousFaults(phone)).toEqual([]);

    await phone.evaluate(
      `localStorage.setItem("snakepit.rooms", '{"visits":[{"code":"CFHK12","name":"Gone"}]}')`,
    );
    await press(phone, "Home");
    await phone.getByText("Your recent rooms have closed.").waitFor();
    await press(phone, "Create a room");
    await phone.getByRole("navigation").waitFor();
    const den = server.registry.find(phone.url());
    const friend = await site.join(den, "Bo", { base });
    // A hat is part of a picture, and has no role.
    await friend.locator(".hat").first().waitFor();
    await press(phone, "Leave the room");
    await phone.getByRole("button", { name: /1 here now/ }).waitFor();
    expect(
      await phone.getByRole("button", { name: new RegExp(`${den.code}|${room.code}|CFHK12`) }).count(),
    ).toBe(1);
  });
});
