import { expect, test } from "vitest";
import { openingTip, TIP_MS } from "../../../client/room/wording/powers.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";

function tipsOf(settings, { portals = [], round = 1, playerId = "a" } = {}) {
  const room = { settings, players: [{ id: "a" }, { id: "b" }] };
  return [0, 1, 2, 3, 4].flatMap((step) => {
    const snapshot = { phase: "playing", round, elapsedMs: step * TIP_MS };
    return openingTip({ snapshot, room, terrain: { portals }, playerId }, "button") ?? [];
  });
}

test("a match opens with the cost of its boost, how its portals work, and its pickups", () => {
  expect(tipsOf(PRESETS.frenzy.settings, { portals: [{ label: 2 }] })).toEqual([
    "Hold Boost to go faster. It costs length and points.",
    "Portals: go in at 2, come out at the other 2",
    "Bright discs are prizes. Grab them!",
    "A short boost after eating is free",
  ]);
});

test("a game's own tips come first", () => {
  expect(tipsOf(PRESETS.nests.settings).slice(1, 4)).toEqual([
    "In your yard, touch a rival to catch them",
    "Team-mates pass through each other",
    "Hold Boost to go faster. It costs length and points.",
  ]);
});

test("a plain game has no tips, and nor has a later round", () => {
  expect(tipsOf(PRESETS.arena.settings)).toEqual([]);
  expect(tipsOf(PRESETS.frenzy.settings, { round: 2 })).toEqual([]);
});

test("everyone is told what the mark of a helping hand means", () => {
  const settings = { ...PRESETS.arena.settings, helpingHands: [{ id: "a", help: "pace" }] };
  expect(tipsOf(settings)).toEqual(["+ is your helping hand: gentler pace"]);
  expect(tipsOf(settings, { playerId: "b" })).toEqual(["+ marks a player with a helping hand"]);
});
