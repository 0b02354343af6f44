import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { hashSecret } from "../../../../server/lib/secrets.ts";
import { unavailable } from "../../../../server/store/bounded-store.ts";
import { createPit, person } from "../../../support/pit.ts";

/** A room in which Ann has six stars, and nobody else has any. */
function setUp() {
  const database = {
    reads: 0,
    isDown: false,
    async query(_, identity) {
      database.reads++;
      if (database.isDown) throw unavailable();
      const stars = identity === hashSecret(person("Ann").secret) ? 6 : 0;
      return { stars, medals: { bronze: 0, silver: 0, gold: 0 } };
    },
  };
  const pit = createPit(1, undefined, database);
  const room = pit.registry.create({ settings: { autoStart: false } });
  async function hats(of = room) {
    await setImmediate();
    return of.describe().players.map(({ hat }) => hat);
  }
  return { pit, room, database, join: (fields) => pit.join(room, fields), hats };
}

test("a hat is worn only by someone who has earned it, and the rest of their join goes through", async () => {
  const { join, hats } = setUp();
  join({ ...person("Ann"), hat: "bow" });
  const bo = join({ ...person("Bo"), hat: "bow" });
  expect(await hats()).toEqual(["bow", undefined]);
  expect(bo.last("error")).toMatchObject({ code: "hat-not-earned" });
  expect(bo.closed).toBeNull();
});

test("an unearned hat leaves the last one on, and null takes it off", async () => {
  const { join, hats } = setUp();
  const ann = join({ ...person("Ann"), hat: "party" });
  await hats();
  ann.send({ type: "profile", hat: "wizard" });
  expect(await hats()).toEqual(["party"]);
  ann.send({ type: "profile", hat: null });
  expect(await hats()).toEqual([undefined]);
});

test("many wishes at once cost one read, and the last one counts", async () => {
  const { join, hats, database } = setUp();
  const ann = join(person("Ann"));
  for (const hat of ["wizard", "party", "bow"]) ann.send({ type: "profile", hat });
  expect(await hats()).toEqual(["bow"]);
  expect(database.reads).toBe(1);
  for (const hat of ["party", null]) ann.send({ type: "profile", hat });
  expect(await hats()).toEqual([undefined]);
});

test("while the database is away, a player joins bare-headed and is told why", async () => {
  const { join, hats, database } = setUp();
  database.isDown = true;
  const ann = join({ ...person("Ann"), hat: "bow" });
  expect(await hats()).toEqual([undefined]);
  expect(ann.last("error")).toMatchObject({ code: "unavailable" });
});

test("a hat outlasts a restart, and no snapshot has it", async () => {
  const { pit, room, join, hats } = setUp();
  const ann = join({ ...person("Ann"), hat: "bow" });
  await hats();
  ann.send({ type: "start" });
  expect(ann.snake).not.toHaveProperty("hat");
  expect(await hats(pit.restart(room))).toEqual(["bow"]);
});
