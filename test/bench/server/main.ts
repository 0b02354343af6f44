// `npm run bench -- --help`. Exits with 1 if a target is missed, and 2 if something could not be measured.
import { cpus, release, totalmem, type } from "node:os";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../../../server/cli/listening.ts";
import { CONTESTANT_IDS, type ContestantId, isPeer } from "./contestants.ts";
import { CORES } from "./harness/cores.ts";
import { installPeers, peerVersions } from "./harness/peers.ts";
import { bots } from "./parts/bots.ts";
import { cost } from "./parts/cost.ts";
import type { Options } from "./parts/part.ts";
import { ramp } from "./parts/ramp.ts";
import { scale } from "./parts/scale.ts";
import { start } from "./parts/start.ts";
import { tick } from "./parts/tick.ts";
import { progress } from "./report/output.ts";
import { printVerdicts, type Verdict } from "./report/targets.ts";

const PARTS = { start, tick, cost, scale, bots, ramp };
type PartName = keyof typeof PARTS;
const PART_NAMES = Object.keys(PARTS) as PartName[];

const PARTS_HELP = `
Parts:
  start  from spawning the built server to listening
  tick   one tick of the rules and encoder, by area, length and number of snakes
  cost   CPU, payload, memory and lateness, beside the floor and the peers
  scale  a tenth of the rooms against all of them
  bots   half the rooms, each with one person and three medium bots
  ramp   the largest load that holds, from half the rooms to three times as many

Example:
  npm run bench -- cost --only snakepit,floor --runs 1 --seconds 8`;

function contestantList(text: string): ContestantId[] {
  const ids = text.split(",") as ContestantId[];
  if (ids.every((id) => CONTESTANT_IDS.includes(id))) return [...new Set(ids)];
  throw new InvalidArgumentError(`Choose from ${CONTESTANT_IDS.join(", ")}.`);
}

function printConditions({ runs, seconds, warmup, profile }: Options, withPeers: boolean): void {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const software = `${type()} ${release()}, Node ${process.versions.node}${withPeers ? `, ${peerVersions()}` : ""}`;
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, ${memory}; ${software}`);
  console.log(
    CORES
      ? `The server is on core ${CORES.server} and the load generator on core ${CORES.generator}.`
      : "Nothing is pinned: that needs taskset and two cores.",
  );
  console.log(`Medians of ${runs} × ${seconds} s, each after ${warmup} s of warm-up.`);
  if (profile) console.log("Snakepit's figures include the profiler's own cost.");
}

async function run(chosen: PartName[], options: Options, command: Command): Promise<void> {
  const names = chosen.length > 0 ? chosen : PART_NAMES;
  if (options.chart && !names.includes("cost")) command.error("--chart needs the cost part.");
  const withPeers = (options.only ?? (names.includes("cost") ? CONTESTANT_IDS : [])).some(isPeer);
  if (withPeers) installPeers();
  printConditions(options, withPeers);

  const verdicts: Verdict[] = [];
  const failed: PartName[] = [];
  for (const name of names) {
    progress(`${name}…`);
    try {
      verdicts.push(...(await PARTS[name](options)));
    } catch (error) {
      console.error((error as Error).message);
      failed.push(name);
    }
  }
  printVerdicts(verdicts);
  const misses = verdicts.filter(({ met }) => !met).length;
  progress(
    `${misses} of ${verdicts.length} targets missed${failed.length > 0 ? `; FAILED TO RUN: ${failed}` : ""}`,
  );
  process.exit(failed.length > 0 ? 2 : misses > 0 ? 1 : 0);
}

// A signal would skip the exit handlers, which end the children and remove their files.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(2));

await new Command("npm run bench --")
  .description("Measures the built server under load, beside its peers.")
  .addArgument(new Argument("[parts...]", "all if left out").choices(PART_NAMES))
  .option("--only <ids>", `contestants for cost and ramp: ${CONTESTANT_IDS}`, contestantList)
  .option("--rooms <count>", "the full load", wholeNumber("The number of rooms", 2, 600), 200)
  .option("--runs <count>", "runs to take the median of", wholeNumber("The number of runs", 1, 20), 3)
  // Together these stay inside arena's three-minute round, after which a room stops ticking.
  .option("--seconds <count>", "length of a measurement", wholeNumber("A measurement", 1, 90), 10)
  // Long enough for V8 to finish compiling, which it does on the server's one core.
  .option("--warmup <seconds>", "play before a measurement", wholeNumber("A warm-up", 3, 60), 15)
  .addOption(
    new Option("--turns <kind>", "whether clients stamp their turns and send probes")
      .choices(["stamped", "unstamped"])
      .default("stamped"),
  )
  .option("--profile", "print where Snakepit's time goes in cost and bots")
  .option("--chart <file>", "write cost's figures as an SVG")
  .addHelpText("after", PARTS_HELP)
  .action(run)
  .parseAsync();
