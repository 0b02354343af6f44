import { expect, test } from "vitest";
import { Commentary } from "../../../client/room/state/commentary.ts";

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
  expect(deaths.get("ann")()).toBe("You hit the wall");
  expect(feed.value.map(({ text }) => text)).toEqual(["\u2068bo\u2069 hit the wall"]);
});

test("the next game starts with no word of the last one's deaths", () => {
  const commentary = afterBothCrash();
  commentary.observe(at(2, { elapsedMs: 0 }), ["ann"], "ann");
  expect(commentary.feed.value).toEqual([]);
  expect(commentary.deaths.size).toBe(0);
});

const death = (id, by) => ({ type: "death", id, cause: by ? "body" : "wall", by });
const texts = ({ feed }) => feed.value.map(({ text }) => text.replace(/[\u2068\u2069]/g, ""));

test("a cut-off is told with its points only if the rules credited it", () => {
  const commentary = new Commentary();
  commentary.observe(
    at(1, { events: [death("bo", "ann"), { type: "cut-off", id: "ann" }] }),
    ["ann"],
    "ann",
    { killPoints: 50 },
  );
  commentary.observe(at(2, { events: [death("bo", "ann")] }), ["ann"], "ann", { killPoints: 50 });
  expect(texts(commentary)).toEqual(["You cut bo off +50", "bo ran into you"]);
});

/** What a screen reader says: each change of the announcement. */
function listenTo(commentary) {
  const heard = [];
  commentary.announcement.subscribe((text) => text && heard.push(text.trim()));
  return heard;
}

test("each of five like crashes is spoken, and so is the return", () => {
  const commentary = new Commentary();
  commentary.observe(at(0), ["ann"], "ann");
  const heard = listenTo(commentary);
  for (const tick of [1, 2, 3, 4, 5])
    commentary.observe(at(tick, { events: [death("ann", null)] }), ["ann"], "ann");
  for (const tick of [6, 7])
    commentary.observe(
      at(tick, { snakes: snakes.map((snake) => ({ ...snake, alive: true })) }),
      ["ann"],
      "ann",
    );
  expect(heard).toEqual(["Go", ...Array(5).fill("You hit the wall"), "You are back"]);
});

test("a round's clock is spoken once at 30 seconds and once at 10", () => {
  const commentary = new Commentary();
  const heard = listenTo(commentary);
  for (let tick = 0; tick < 85; tick++)
    commentary.observe(at(tick, { elapsedMs: tick * 700 }), ["ann"], "ann", { roundMs: 60_000 });
  expect(heard).toEqual(["Go", "Last 30 seconds!", "Last 10 seconds!"]);
});

test("a raider's crash is news only if a friend caused it", () => {
  const commentary = new Commentary();
  const raiders = ["r1", "r2"].map((id) => ({ id, part: "raider" }));
  const events = [death("r1", null), death("r2", "bo"), { type: "cut-off", id: "bo" }];
  commentary.observe(at(1, { snakes: [...snakes, ...raiders], events, wave: { number: 1 } }), ["ann"], "ann");
  expect(texts(commentary)).toEqual(["bo cut a raider off"]);
});

test("each wave has a banner that passes, and a giant has a warning first", () => {
  const commentary = new Commentary();
  const bannerAt = (time, number, nextAtMs) => {
    commentary.observe(at(time, { elapsedMs: time, wave: { number, nextAtMs } }), ["ann"], "ann");
    return commentary.banner.value?.text;
  };
  bannerAt(0, 3, 1000);
  expect(bannerAt(1000, 4, 20_000)).toBe("Wave 4");
  expect(bannerAt(9000, 4, 20_000)).toBeUndefined();
  expect(bannerAt(17_000, 4, 20_000)).toBe("A giant is coming!");
  expect(bannerAt(20_000, 5, 60_000)).toBe("Wave 5: the giant");
});

test.each([
  ["cy", ["ann crashed head-on with bo"], "Go"],
  ["ann", [], "You crashed head-on with bo. Go"],
  ["bo", [], "You crashed head-on with ann. Go"],
])("%s is told of a head-on once", (you, feed, said) => {
  const commentary = new Commentary();
  const events = [death("ann", "bo"), death("bo", "ann")].map((event) => ({ ...event, cause: "head-on" }));
  commentary.observe(at(1, { events }), [you], you);
  expect(texts(commentary)).toEqual(feed);
  expect(commentary.announcement.value.replace(/[\u2068\u2069]/g, "")).toBe(said);
  expect(commentary.deaths.has(you)).toBe(you !== "cy");
});
