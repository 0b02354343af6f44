import { describe, expect, test } from "vitest";
import { hostedRoom, launch, until } from "../support/commands.ts";
import { canRun, pathOf } from "../support/programs.ts";

describe.for([
  ["JavaScript", true, (...args) => launch(process.execPath, ["starters/bot.mjs", ...args])],
  ["Python", canRun("Python"), (...args) => launch(pathOf("Python"), ["starters/bot.py", ...args])],
])("the starter in %s", ([, isAtHand, start]) => {
  test.runIf(isAtHand)("says its name, eats, and tells of its death and of its removal", async () => {
    const settings = { bots: 0, autoStart: false, tickMs: 60, foodCount: 20 };
    const { host, link, room } = await hostedRoom("arena", settings);
    const bot = start(link, "  Rex ");
    const { snakes } = await host.next("snapshot", ({ snakes }) => snakes[0]?.score >= 20);
    expect(snakes).toMatchObject([{ name: "Rex", bot: true }]);

    room.match.game.settings = { ...room.match.game.settings, starveAfterMoves: 1 };
    room.match.game.snakes[0].health = 1;
    await until(() => /Died at \[\d+, \d+\]: \w+/.test(bot.output));
    host.send({ type: "kick", id: snakes[0].id });
    expect(await bot.exited).toBe(1);
    expect(bot.output).toMatch(/^Joined as Rex\n.*Error: The host removed you.*The connection closed: /s);
  });

  test.runIf(isAtHand)("says why it cannot join", async () => {
    const { host, link, room } = await hostedRoom("arena");
    host.send({ type: "configure", locked: true });
    await until(() => room.setup.locked);
    const bots = [start(link), start(link.replace(room.code, "000000")), start("K7M2QX")];
    expect(await Promise.all(bots.map(({ exited }) => exited))).toEqual([1, 1, 1]);
    expect(bots.map(({ output }) => output)).toEqual([
      expect.stringMatching(/^Error: The host has locked this room/),
      expect.stringMatching(/^Error: .*room/),
      expect.stringMatching(/^Give a room's link/),
    ]);
  });
});
