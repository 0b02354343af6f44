// How often a fixed model of a player beats each stage. It fails if a stage is clearly easier than one on the way to it.
import { parseArgs } from "node:util";
import { meets } from "../../shared/features/ladder/goals.ts";
import { openerOf, STAGES } from "../../shared/features/ladder/stages.ts";
import { wilson } from "../../shared/statistics.ts";
import { MODELLED_PLAYERS } from "../support/modelled-players.ts";
import { attemptStage } from "../support/stages.ts";
import { median } from "./server/statistics.ts";

const { values, positionals: ids } = parseArgs({
  allowPositionals: true,
  options: {
    player: { type: "string", default: "good" },
    attempts: { type: "string", default: "200" },
    // Its search makes an attempt about fifty times as dear.
    "expert-attempts": { type: "string", default: "20" },
    // The stages were tuned on seeds below 200.
    "first-seed": { type: "string", default: "5000" },
  },
});

const percent = (share) => Math.abs(100 * share).toFixed(0);

function measure(stage) {
  const length = Number(stage.rival.level === "expert" ? values["expert-attempts"] : values.attempts);
  const attempts = Array.from({ length }, (_, index) =>
    attemptStage(stage, MODELLED_PLAYERS[values.player], Number(values["first-seed"]) + index),
  );
  const [wins, ...others] = stage.goals.map(
    (goal) => attempts.filter(({ feats }) => meets(goal, feats)).length,
  );
  const [share, low, high] = wilson(wins, length);
  const stars = others.map((count) => `${percent(count / length)}%`).join(" and ");
  const seconds = (median(attempts.map(({ playedMs }) => playedMs)) / 1000).toFixed(0);
  console.log(
    `${stage.number} ${stage.id}: wins ${percent(share)}% (${percent(low)} to ${percent(high)}) of ${length};`,
    `other stars ${stars}; median ${seconds} s`,
  );
  return { stage, id: stage.id, share, low, high };
}

const rows = STAGES.filter(({ id }) => ids.length === 0 || ids.includes(id)).map(measure);
const leadsTo = (earlier, later) =>
  !!later && (openerOf(later) === earlier || leadsTo(earlier, openerOf(later)));
const pairs = rows.flatMap((later) =>
  rows.filter(({ stage }) => leadsTo(stage, later.stage)).map((earlier) => ({ earlier, later })),
);
const inOrder = pairs.filter(({ earlier, later }) => later.share < earlier.share);
console.log(`The later stage was won less often in ${inOrder.length} of ${pairs.length} pairs.`);
for (const { earlier, later } of pairs.filter(({ earlier, later }) => later.low > earlier.high)) {
  console.log(`Missed: ${later.id} is clearly easier than ${earlier.id}.`);
  process.exitCode = 1;
}
