import { expect, test } from "vitest";
import { createPit } from "../../support/pit.ts";

const EXPERTS = { botLevel: "expert", bots: 2, edges: "wrap" };
const deathsSeenBy = (peer) =>
  peer
    .all("snapshot")
    .flatMap(({ events }) => events)
    .filter(({ type, id }) => type === "death" && id !== peer.id);

test("the host picks characters and their levels, and only those that search are sent off to", () => {
  const asked = [];
  const { playing } = createPit(1, ({ snakes }) => asked.push(snakes.map(({ style }) => style?.work > 0)));
  const characters = [
    { name: "Udon", level: "expert" },
    { name: "Fang", level: null },
  ];
  const [, ann] = playing(1, "arena", { bots: 3, botLevel: "easy", characters });
  const names = ann.snapshot.snakes.map(({ name }) => name);
  expect(names.toSorted()).toEqual(["Fang", "Nibbles", "Player 1", "Udon"]);
  expect(names.filter((_, index) => asked.at(-1)[index])).toEqual(["Udon"]);
});

test("an answer that comes in time steers the next tick", () => {
  const { playing, ticks } = createPit(1, ({ snakes }, _, answer) => {
    answer(
      new Map(
        snakes.map(({ id, lastMove }) => [id, lastMove === "up" || lastMove === "down" ? "left" : "up"]),
      ),
    );
  });
  const [room, ann] = playing(1, "arena", EXPERTS);
  ticks(room, 6);
  const headings = ann
    .all("snapshot")
    .slice(-6)
    .map(({ snakes }) => snakes[0].direction);
  expect(headings.join(" ")).toMatch(/^(left up ?){3}$|^(up left ?){3}$/);
});

test("a late answer delays nothing and is never used: the snakes make safe moves without it", () => {
  const pit = createPit(1, ({ snakes }, tickMs, answer) => {
    pit.clock.after(tickMs * 1.5, () => answer(new Map(snakes.map(({ id }) => [id, "up"]))));
  });
  const [, ann] = pit.playing(1, "arena", { ...EXPERTS, edges: "solid" });
  const { tick } = ann.snapshot;
  pit.clock.advance(100 * 120);
  expect([ann.snapshot.tick - tick, deathsSeenBy(ann)]).toEqual([100, []]);
  expect(ann.snapshot.snakes[0].score).toBeGreaterThan(0);
});
