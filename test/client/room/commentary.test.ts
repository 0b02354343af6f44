import { expect, test } from "vitest";
import { Commentary } from "../../../client/room/commentary.ts";

const snakes = ["ann", "bo"].map((id) => ({ id, name: id, alive: false }));
const at = (tick, fields) => ({ tick, time: tick, phase: "playing", snakes, events: [], ...fields });

function afterBothCrash() {
  const commentary = new Commentary();
  const events = snakes.map(({ id }) => ({ type: "death", id, cause: "wall", by: null }));
  commentary.observe(at(1, { elapsedMs: 900, events }), ["ann"], "ann");
  return commentary;
}

test("the player's own death is kept for the hint, and left out of the feed", () => {
  const { feed, deaths } = afterBothCrash();
  expect(deaths.get("ann")).toBe("You hit the wall");
  expect(feed.map(({ text }) => text)).toEqual(["\u2068bo\u2069 hit the wall"]);
});

test("the next game starts with no word of the last one's deaths", () => {
  const commentary = afterBothCrash();
  commentary.observe(at(2, { elapsedMs: 0 }), ["ann"], "ann");
  expect(commentary.feed).toEqual([]);
  expect(commentary.deaths.size).toBe(0);
});
