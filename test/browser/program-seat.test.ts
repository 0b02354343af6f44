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

  test("leaves with its author, who goes back to the workshop and is told of a cut", async () => {
    const prepare = (page) => page.route("**/pyodide*.wasm", (route) => route.abort());
    const page = await site.open("/workshop", { prepare });
    await page.getByRole("radio", { name: "JavaScript" }).check();
    const rival = page.getByRole("combobox", { name: "Rival" });
    await rival.selectOption("expert");
    await press(page, "Play against it");
    let load = () => {};
    const loaded = new Promise((resolve) => (load = resolve));
    await page.route("**/workshop/frame", (route) => loaded.then(() => route.continue()));
    await press(page, "Create a room");
    await page.getByRole("region", { name: "Game" }).getByText("Your program is starting…").waitFor();
    load();
    const room = site.roomOf(page);
    await until(() => room.players.length).toBe(2);

    await page.route("**/workshop/frame", (route) => route.abort());
    await press(page, "Back to the workshop");
    await until(() => room.players.length).toBe(0);

    // The language's files are at hand by now, but its frame is cut off.
    await page.getByText("JavaScript could not be loaded: The server cannot be reached").waitFor();
    await page.unroute("**/workshop/frame");
    await page.keyboard.press("ControlOrMeta+Enter");
    await page.getByRole("slider", { name: "Moment" }).waitFor();
    expect(await rival.inputValue()).toBe("expert");
    await page.getByRole("button", { name: "Play 100 games" }).dblclick();
    await press(page, "Stop the games");
  });
});
