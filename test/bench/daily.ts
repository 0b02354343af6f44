// A year of daily courses: checks each one's medals and fruit, and counts the medals that modelled players earn.
import assert from "node:assert/strict";
import { courseOf } from "../../server/features/daily/course.ts";
import { medalsFor } from "../../server/features/daily/medals.ts";
import { MEDALS, medalFor } from "../../shared/features/daily/daily.ts";
import { attempt, commonFruit, YEAR } from "../support/daily.ts";
import { MODELLED_PLAYERS } from "../support/modelled-players.ts";

const ATTEMPTS = [11, 12];
const days = YEAR.slice(0, Number(process.argv[2] ?? YEAR.length));

const earned = {};
const targets = {};
const workMs = [];
for (const day of days) {
  const { settings, twist } = courseOf(day);
  const started = performance.now();
  const medals = medalsFor(settings);
  workMs.push(performance.now() - started);
  assert(medals.bronze > 0 && medals.silver > medals.bronze && medals.gold > medals.silver, day);
  // A computer snake that got stuck would leave gold just above silver.
  if (medals.gold < 1.25 * medals.silver) console.log(`${day} has an easy gold:`, medals);
  targets[twist] = [...(targets[twist] ?? []), medals];

  const firstRuns = Object.entries(MODELLED_PLAYERS).map(([name, player]) => {
    const runs = ATTEMPTS.map((seed) => attempt(settings, player, seed));
    earned[name] ??= { none: 0, bronze: 0, silver: 0, gold: 0 };
    earned[name][medalFor(Math.max(...runs.map(({ score }) => score)), medals) ?? "none"]++;
    return runs[0];
  });
  for (const run of firstRuns) assert.deepEqual(...commonFruit(run, firstRuns.at(-1)), day);
}

const range = (values) => `${Math.min(...values)} to ${Math.max(...values)}`;
const rangesOf = (all) =>
  Object.fromEntries(MEDALS.map((medal) => [medal, range(all.map((each) => each[medal]))]));
console.log(
  `On ${days.length} days, medals rose strictly and all players met the same fruit in the same order.`,
);
console.table(Object.fromEntries(Object.entries(targets).map(([twist, all]) => [twist, rangesOf(all)])));
console.log(`Days by the medal for the best of ${ATTEMPTS.length} attempts:`);
console.table(earned);
workMs.sort((a, b) => a - b);
console.log(`A day's medals took a median of ${Math.round(workMs[workMs.length >> 1])} ms.`);
