import { expect, test } from "vitest";
import { describeInBrowser, memberNamed, press, setUpSite, until } from "../support/pages.ts";
import { OPEN_FIELD } from "../support/pit.ts";
import { postRoom } from "../support/sockets.ts";

const SECRET = "the-secret-of-the-creator";

/** Puts these in a page's `localStorage` before its first load. */
const storing = (items) => (page) =>
  page.addInitScript((stored) => {
    for (const [key, value] of Object.entries(stored))
      localStorage[`snakepit.${key}`] ??= JSON.stringify(value);
  }, items);

describeInBrowser("a player's own room", () => {
  const site = setUpSite();

  test("is on the home screen of their other device, where they host, keep their mutes and can remove a row", async () => {
    const setup = { name: "Fridays", settings: { ...OPEN_FIELD, autoStart: false, roundMs: 1000 } };
    const { code } = await postRoom(site.base, setup, { "snakepit-secret": SECRET });
    const identity = { secrets: [SECRET] };
    const room = site.roomOf({ url: () => code });
    await site.joinWithoutPage(room, "Bo");
    // As the first release stored a mute.
    const rooms = { visits: [{ code, mutedIds: [memberNamed(room, "Bo").id] }] };
    const first = await site.join(room, "Ann", { prepare: storing({ identity, rooms }) });
    await until(() => room.members.mutes.save()).toHaveLength(1);
    room.update(() => room.start());
    await until(() => room.describe().standings).toHaveLength(2);
    room.update(() => room.prepare(room.setup));
    await first.context().close();

    const page = await site.open("/", { prepare: storing({ identity }) });
    await page.getByRole("button", { name: "Fridays" }).click();
    await press(page, "Play");
    await page.getByRole("button", { name: "Unmute Bo" }).waitFor();
    await press(page, "Who is here");
    await press(page, "Remove Bo from the standings");
    await press(page, "Yes, remove the row");
    await until(() => room.describe().standings).toHaveLength(1);
    expect(room.describe().standings[0].name).toBe("Ann");
  });
});
