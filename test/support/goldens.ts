// Replays from every rules version, which must play for ever. Run this file to record those of a new version.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readLog } from "../../shared/replay/log.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { readReplay } from "../../shared/replay/read-file.ts";
import { RULES_VERSION } from "../../shared/replay/versions.ts";
import { PRESET_IDS } from "../../shared/rules/presets.ts";
import { fileOf, recordMatch } from "./recordings.ts";

export const goldenFolder = (version) =>
  new URL(`../shared/replay/golden/rules-${version}/`, import.meta.url);

/** What the hashes leave out, and enough of the rest to show that the whole log was played. */
export function summarize(file) {
  const playback = new Playback(readReplay(file));
  playback.survey();
  const { lastTick, hashesChecked, deaths } = playback;
  const { snakes, outcome } = playback.snapshotAt(lastTick);
  const results = snakes
    .map(({ id, name, score }) => ({ name, score, won: outcome?.matchWinners?.includes(id) ?? false }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  return [
    `${lastTick} ticks, ${hashesChecked} hashes, ended by ${outcome?.reason ?? "stopping"}`,
    ...results.map(({ name, score, won }) => `${name} ${won ? "won with" : "scored"} ${score}`),
    ...snakes.map(
      ({ name, colour, pattern, bot }) => `${name} is ${colour}, ${pattern}${bot ? ", a bot" : ""}`,
    ),
    `deaths: ${deaths.map(({ tick, event }) => `${event.id} ${event.cause} at ${tick}`).join(", ")}\n`,
  ].join("\n");
}

/** With the first seed that gives a match in which snakes leave and die. */
function recordCrowd(preset) {
  for (let seed = 1; ; seed++) {
    const file = fileOf(preset, recordMatch(preset, { seed, snakes: 4, level: "medium", maxSteps: 1500 }));
    const playback = new Playback(readReplay(file));
    playback.survey();
    const leaves = [...readLog(playback.replay.log)].some(({ type }) => type === "leave");
    if (leaves && playback.deaths.length >= 2) return file;
  }
}

/** A lone snake starts by rules of its own. */
const recordAlone = (preset) =>
  fileOf(preset, recordMatch(preset, { snakes: 1, churn: false, level: "medium", maxSteps: 600 }));

export const GOLDENS = PRESET_IDS.flatMap((preset) => [
  { name: preset, record: () => recordCrowd(preset) },
  { name: `${preset}-alone`, record: () => recordAlone(preset) },
]);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = goldenFolder(RULES_VERSION);
  mkdirSync(folder, { recursive: true });
  for (const { name, record } of GOLDENS) {
    const path = new URL(`${name}.snakepit`, folder);
    if (existsSync(path)) continue;
    const file = record();
    // This throws for a replay that does not play back, which must not be kept.
    writeFileSync(new URL(`${name}.txt`, folder), summarize(file));
    writeFileSync(path, file);
    console.log(`Recorded ${fileURLToPath(path)}`);
  }
}
