import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { button, region } from "../support/page-parts.ts";
import { describeInBrowser, inPlay, press, setUpSite, until } from "../support/pages.ts";
import { showsBriefly } from "../support/passing-words.ts";

const PASSWORD = "the admin's password";
const PHONE = { viewport: { width: 390, height: 844 } };

describeInBrowser("That’s me", () => {
  const site = setUpSite([], { adminPassword: PASSWORD });
  const pick = (page, name) =>
    page.getByRole("button", { name: new RegExp(`^That’s me: \\W?${name}`) }).click();
  const told = (page, text) => region(page, "That’s me").getByText(text).waitFor();
  const answer = (page, word) => page.getByRole("button", { name: new RegExp(`^${word}, \\d+ is`) }).click();
  const asOwner = {
    prepare: (page) =>
      page.addInitScript(
        (password) => sessionStorage.setItem("snakepit.admin", JSON.stringify({ password })),
        PASSWORD,
      ),
  };

  /** Ann and Bo have played a match, and Bo has left. */
  async function roomWithRegulars() {
    const room = await site.createRoom({
      name: "The den",
      settings: { autoStart: false, bots: 0, roundMs: 600_000, maxRounds: 1 },
    });
    const ann = await site.joinWithoutPage(room, "Ann");
    const bo = await site.joinWithoutPage(room, "Bo");
    ann.send({ type: "start" });
    await until(() => room.phase).toBe("playing");
    room.match.game.elapsedMs = room.match.game.settings.roundMs;
    await until(() => room.phase).toBe("results");
    bo.send({ type: "leave" });
    return { room, ann };
  }

  test("at a locked room, a wrong pick is taken back, and the right one waits until the owner comes", async () => {
    const { room, ann } = await roomWithRegulars();
    ann.send({ type: "configure", locked: true });
    await until(() => room.setup.locked).toBe(true);
    const phone = await site.open(`/r/${room.code}`, PHONE);
    await pick(phone, "Ann");
    await press(phone, "That’s not me");
    await region(phone, "That’s me").waitFor({ state: "detached" });
    await pick(phone, "Bo");
    await button(phone, "Use a code").waitFor();
    expect(await seriousFaults(phone)).toEqual([]);
    await press(phone, "Use a code");
    await phone.getByRole("dialog").getByRole("textbox").waitFor();

    const owner = await site.open("/", { ...asOwner, viewport: { width: 1280, height: 720 } });
    await press(owner, "Options");
    await owner.getByRole("dialog").getByText("outside").waitFor();
    await answer(owner, "Yes");
    await phone.getByRole("navigation").waitFor();
    expect(room.players.map(({ name }) => name)).toEqual(["Ann", "Bo"]);
  });

  test("an owner's new browser finds a room on the admin page, and the names in its lobby", async () => {
    const { room, ann } = await roomWithRegulars();
    ann.send({ type: "stop" });
    const owner = await site.open("/admin", asOwner);
    await region(owner, "Players").getByRole("link", { name: "The den" }).first().click();
    await press(owner, "Play");
    await owner.getByRole("navigation").waitFor();
    await owner.getByText("Played here before?").click();
    await pick(owner, "Bo");
    await answer(owner, "Yes");
    await until(() => room.players.map(({ name }) => name)).toEqual(["Ann", "Bo"]);
  });

  test("someone who came in as a stranger is refused and then approved, by an owner in mid-match", async () => {
    const { room, ann } = await roomWithRegulars();
    const [owner, phone] = await Promise.all([
      site.join(room, "Owner", { ...asOwner, ...PHONE }),
      site.join(room, "Stranger", PHONE),
    ]);
    ann.send({ type: "start" });
    await inPlay(room, owner, "Owner");
    await press(phone, "Who is here");
    await phone.getByText("Played here before?").click();
    await pick(phone, "Ann");
    await region(owner, "Back again").getByText("is here already").waitFor();
    await answer(owner, "No");
    await told(phone, "did not confirm");
    expect(await owner.evaluate(() => document.activeElement.closest("section")?.ariaLabel)).not.toBe(
      "Back again",
    );

    await pick(phone, "Bo");
    await showsBriefly(phone, "Welcome back", '[aria-label="That’s me"]', () => answer(owner, "Yes"));
    await until(() => room.players.map(({ name }) => name).sort()).toEqual(["Ann", "Bo", "Owner"]);
    expect(room.phase).toBe("playing");
  });
});
