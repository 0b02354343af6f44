// Seeded runs of all that can happen to players, on a real server, held against the model in model.ts.
// `PLAYER_SEEDS=50` runs more of them.
import { expect, test } from "vitest";
import { onBothDatabases } from "../../support/databases.ts";
import { createWorld } from "./world.ts";

const SEEDS = Array.from({ length: Number(process.env.PLAYER_SEEDS ?? 1) }, (_, index) => index + 1);
const STEPS = 80;

/** These come more often, so that there is much to lose, and players to join. */
const COMMON = [
  "beginGame",
  "beginDaily",
  "beginDaily",
  "storeMatches",
  "shareGhost",
  "startMatch",
  "endMatch",
  "withdraw",
  "withdraw",
  "withdraw",
];

onBothDatabases((newLocation) => {
  test.each(SEEDS)(
    "in any order, nothing earned is lost or counted twice, and nobody becomes another: seed %i",
    async (seed) => {
      const { step, pick, names, giveAllSomething } = await createWorld(await newLocation(), seed);
      await giveAllSomething();
      for (let count = 1; count <= STEPS; count++) {
        await step(pick([...names, ...COMMON]));
        if (count % 10 === 0) await step("check");
      }
      for (const name of ["endMatch", "storeMatches", "restart", "check"]) await step(name);
    },
  );

  test("a laptop takes a phone's link and later a third device's, with matches under way, and nobody loses anything", async () => {
    const { step, devices } = await createWorld(await newLocation(), 1);
    const [phone, laptop, tablet] = devices;
    for (const other of [phone, tablet]) {
      for (const device of [phone, laptop, tablet])
        for (const name of ["beginDaily", "storeMatches", "shareGhost", "beginGame", "beginStage"])
          await step(name, device);
      await step("startMatch");
      await step("carry", laptop, other);
      for (const name of ["endMatch", "storeMatches", "check"]) await step(name);
    }
    expect([phone.player, laptop.player]).toEqual([tablet.player, tablet.player]);
  });

  test("twenty carries at once, in both directions, leave one of everything", async () => {
    const { step, devices, actions, giveAllSomething } = await createWorld(await newLocation(), 1);
    await giveAllSomething();
    await Promise.all(
      devices.flatMap((one) =>
        devices.filter((other) => other !== one).map((other) => actions.carry(one, other)),
      ),
    );
    await step("check");
  });
});
