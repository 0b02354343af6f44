// Sixty pupils behind one address, for ten minutes, on the page's own session code.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Session } from "../../client/session/session.ts";
import { networkFor } from "../../client/terminal/room/network.ts";
import { systemClock } from "../../server/lib/time.ts";
import { COLOURS } from "../../shared/protocol/constants.ts";
import { DIRECTIONS } from "../../shared/rules/geometry.ts";
import { PRESET_IDS } from "../../shared/rules/presets.ts";
import { createRandom, nextBelow } from "../../shared/rules/random.ts";
import { newSqliteFile } from "../support/databases.ts";
import { hostProcess } from "../support/hosted.ts";
import { freePort } from "../support/ports.ts";
import { postRoom } from "../support/sockets.ts";
import { inParallel } from "./visitors.ts";

const PUPILS = 60;
const LESSON_MS = 10 * 60_000;
const LIMIT_CODES = ["too-fast", "too-much-work", "too-many-sockets", "server-full"];

test("a class that makes rooms as children do meets no limit", { timeout: 2 * LESSON_MS }, async () => {
  const { base } = await hostProcess(await freePort(), "--database", newSqliteFile()).start();
  const endsAt = performance.now() + LESSON_MS;
  const codes = [];
  const limitsMet = [];
  let ticks = 0;

  await inParallel(PUPILS, async (pupil) => {
    const random = createRandom(pupil);
    const pick = (list) => list[nextBelow(random, list.length)];
    while (performance.now() < endsAt) {
      // Everyone makes a room of their own at every turn, and one in four then goes to a friend's instead.
      const settings = { tickMs: pick([50, 100]), botLevel: pick(["easy", "medium", "hard", "expert"]) };
      const room = await postRoom(base, { preset: pick(PRESET_IDS), settings, listed: pick([true, false]) });
      if (room.status === 201) codes.push(room.code);
      else limitsMet.push(room.error);
      const session = new Session({
        network: await networkFor(`${base}/r/${codes.at(pick([-1, -1, -1, -2])) ?? room.code}`),
        clock: systemClock,
        random: Math.random,
        identity: { name: `Pupil ${pupil}`, secret: `the secret of pupil ${pupil}` },
        predict: false,
        onEvent(event) {
          if (event.type === "error" && LIMIT_CODES.includes(event.code)) limitsMet.push(event);
          if (event.type === "snapshot") ticks++;
        },
      });
      for (let moves = 30 + nextBelow(random, 120); moves > 0; moves--) {
        await sleep(300);
        session.steer(pick(DIRECTIONS));
        if (!session.inMatch) session.send({ type: "start" });
        if (moves % 20 === 0) session.send({ type: "profile", colour: pick(COLOURS) });
      }
      session.leave();
    }
  });

  console.log({ rooms: codes.length, ticks, limitsMet: limitsMet.length });
  expect(limitsMet).toEqual([]);
  expect(codes.length).toBeGreaterThan((PUPILS * 4 * LESSON_MS) / 120_000);
});
