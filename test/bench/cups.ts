// `npm run bench:cups [CUPS]`: whole cups on the manual clock, with arrivals, departures and restarts.
import { faultsOfCup, playCup } from "../support/cups.ts";
import { median } from "./server/statistics.ts";

const CUPS = Number(process.argv[2] ?? 200);
const CROWDS = [2, 6, 30];
/** Most are short, because the shortest has the least time in which to make up for a drift. */
const MINUTES = [10, 10, 20, 10, 10, 20, 10, 45];
const FIRST_SEED = 5000;

const cups = Array.from({ length: CUPS }, (_, index) => {
  const [people, minutes] = [CROWDS[index % CROWDS.length], MINUTES[index % MINUTES.length]];
  const cup = playCup(FIRST_SEED + index, people, minutes);
  const faults = faultsOfCup(cup);
  for (const fault of faults)
    console.log(`Seed ${FIRST_SEED + index}, ${people} people, ${minutes} minutes: ${fault}`);
  return { people, minutes, isSound: faults.length === 0, error: cup.tookMs / (minutes * 60_000) - 1 };
});

const percent = (share) => `${share > 0 ? "+" : ""}${(100 * share).toFixed(1)}%`;
const rows = [...new Set(MINUTES)].flatMap((minutes) =>
  CROWDS.flatMap((people) => {
    const errors = cups
      .filter((cup) => cup.people === people && cup.minutes === minutes)
      .map(({ error }) => error);
    if (errors.length === 0) return [];
    const [shortest, middle, longest] = [Math.min(...errors), median(errors), Math.max(...errors)].map(
      percent,
    );
    const within = errors.filter((error) => Math.abs(error) <= 0.15).length;
    return { minutes, people, cups: errors.length, "within 15%": within, shortest, median: middle, longest };
  }),
);
console.table(rows);
const sound = cups.filter(({ isSound }) => isSound).length;
console.log(`${sound} of ${CUPS} ended with one champion, and a table that is the sum of its games.`);
process.exitCode = sound === CUPS && rows.every((row) => row["within 15%"] === row.cups) ? 0 : 1;
