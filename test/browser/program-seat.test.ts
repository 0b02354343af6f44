import { expect, test } from "vitest";
import { describeInBrowser, memberNamed, press, setUpSite, turnsOf, until } from "../support/pages.ts";

describeInBrowser("a program in a room", () => {
  const site = setUpSite();

  test("sits beside its author as a bot, steers, comes back after a reload, and is taken out", async () => {
    const prepare = (page) => page.route("**/pyodide*.wasm", (route) => route.abort());
    const page = await site.open("/workshop", { prepare });
    await page.getByRole("radio", { name: "JavaScript" }).check();
    await press(page, "Play against it");
    await press(page, "Create a room");
    await page.waitForURL("**/r/*");
    const room = site.roomOf(page);
    await until(() => room.players.map(({ bot }) => bot)).toEqual([false, true]);
    const { id, name, client } = room.players[1];
    await page.getByText("Your program plays for as long as you stay in this room.").waitFor();

    await page.reload();
    await until(() => [client, null].includes(memberNamed(room, name)?.client ?? null)).toBe(false);
    expect(room.players.map((player) => player.bot && player.id)).toEqual([false, id]);

    await press(page, "Start");
    await until(() => room.match && turnsOf(room, name).length).toBeGreaterThan(0);
    room.handle(room.players[0], { type: "stop" });
    await press(page, "Take my program out");
    await until(() => room.players.length).toBe(1);
  });
});
