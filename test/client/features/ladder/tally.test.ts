import { expect, test } from "vitest";
import { NO_TALLY, tallied } from "../../../../client/features/ladder/tally.ts";
import { countFor } from "../../../../shared/features/ladder/goals.ts";
import { findStage, STAGES } from "../../../../shared/features/ladder/stages.ts";
import { takeSnapshot } from "../../../../shared/protocol/scene.ts";
import { MODELLED_PLAYERS } from "../../../support/modelled-players.ts";
import { OPEN_FIELD } from "../../../support/pit.ts";
import { openScreen } from "../../../support/screen.ts";
import { attemptStage } from "../../../support/stages.ts";

function play(stage) {
  const ticks = [];
  const { feats } = attemptStage(
    stage,
    MODELLED_PLAYERS.good,
    1,
    ({ tick, phase, startTick, game, roster: { badges } }) =>
      ticks.push(takeSnapshot({ tick, time: 0, phase, startTick, settings: game.settings, game, badges })),
  );
  return { ticks, feats };
}

const featsOf = (ticks) => ticks.reduce(tallied, NO_TALLY).feats;

// These stages have every kind of lesson.
test.each([...STAGES.slice(0, 10), findStage("turf"), findStage("nests")])(
  "in $id the page counts as the server does, however often it is given a tick",
  (stage) => {
    const { ticks, feats } = play(stage);
    const [, lesson] = stage.goals;
    expect(countFor(lesson, featsOf(ticks.flatMap((tick) => [tick, tick])))).toBe(countFor(lesson, feats));
  },
);

test("a screen that has missed part of an attempt has no count until the next one", () => {
  const { ticks, feats } = play(findStage("fruit"));
  expect(featsOf(ticks.slice(100))).toBeNull();
  expect(featsOf([...ticks.slice(0, 100), ...ticks.slice(101)])).toBeNull();
  expect(featsOf([...ticks.slice(100), ...ticks]).fruit).toBe(feats.fruit);
  expect(featsOf([...ticks, ...ticks]).fruit).toBe(feats.fruit);
});

test("the count goes on through ticks that are never drawn, and through a pause", () => {
  const { state, actions, pit, until } = openScreen({ settings: { ...OPEN_FIELD, tickMs: 100 } });
  let tally = NO_TALLY;
  state.onSnapshot((snapshot) => {
    tally = tallied(tally, snapshot);
  });
  until(() => tally.feats?.seconds === 3);
  actions.togglePause();
  until(() => state.progress.value.phase === "paused");
  pit.clock.advance(2000);
  actions.togglePause();
  until(() => tally.feats?.seconds !== 3);
  expect(tally.feats?.seconds).toBe(4);
});
