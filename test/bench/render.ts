// `npm run bench:render [folder or address]`: what the page costs to draw, beside another build if one is named.
// With `-- --game PRESET`, it compares that game with Frenzy instead.
// With `-- --brief`, it measures only Frenzy and the menu.

import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { startServer } from "../../server/app/start-server.ts";
import { PRESETS, type PresetId } from "../../shared/rules/presets.ts";
import { launchBrowser } from "../support/browser.ts";
import { type Sample, SCREENS } from "./render-cpu.ts";
import { measureScript } from "./render-script.ts";

const TARGETS = { ofOtherBuild: 1.2, ofPlaying: 0.15, menuOfPlaying: 0.25 };
/** The builds take turns at playing, so that a busy spell on the machine falls on both. */
const TURNS = { full: 3, brief: 2 };
const FRENZY = { preset: "frenzy" };

interface Build {
  base: string;
  stop?(): void;
}

/** A folder must hold a checkout that has been built. */
async function openOther(place: string): Promise<Build> {
  if (/^https?:/.test(place)) return { base: place.replace(/\/$/, "") };
  const flags = ["--port", "0", "--host", "127.0.0.1", "--database", ":memory:"];
  const server = spawn(process.execPath, [resolve(place, "dist/server/cli/main.js"), "serve", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  for await (const line of createInterface(server.stdout)) {
    const base = /http:\/\/(localhost|127\.0\.0\.1):\d+/.exec(line)?.[0];
    if (!base) continue;
    server.stdout.resume();
    return { base, stop: () => server.kill() };
  }
  throw new Error(`No server started from ${place}. Run "npm ci" there first.`);
}

const total = (samples: Sample[], field: keyof Sample): number =>
  samples.reduce((sum, each) => sum + each[field], 0);
const perFrame = (samples: Sample[]): number => total(samples, "cpuMs") / total(samples, "frames");
const perSecond = (samples: Sample[]): number => total(samples, "cpuMs") / total(samples, "seconds");

function report(name: string, samples: Sample[]): void {
  const rate = total(samples, "frames") / total(samples, "seconds");
  const each = rate >= 1 ? `, ${perFrame(samples).toFixed(1)} ms a frame` : "";
  console.log(
    `${name}: ${perSecond(samples).toFixed(0)} ms of CPU a second, ${rate.toFixed(0)} frames a second${each}`,
  );
}

function judge(what: string, ratio: number, target = Infinity): void {
  const verdict = target === Infinity ? "" : ` (at most ${target}: ${ratio <= target ? "met" : "MISSED"})`;
  console.log(`  ${what}: ${ratio.toFixed(3)}${verdict}`);
  if (!(ratio <= target)) process.exitCode = 1;
}

async function measureScreens(brief: boolean): Promise<void> {
  const [playing, otherPlaying]: [Sample[], Sample[]] = [[], []];
  for (let turn = 0; turn < (brief ? TURNS.brief : TURNS.full); turn++) {
    playing.push(await SCREENS.playing(browser, own.addresses.local, FRENZY));
    if (other) otherPlaying.push(await SCREENS.playing(browser, other.base, FRENZY));
  }
  report("playing", playing);
  if (other) {
    report("playing, the other build", otherPlaying);
    judge(
      "this build's frame over the other's",
      perFrame(playing) / perFrame(otherPlaying),
      TARGETS.ofOtherBuild,
    );
  }
  for (const name of brief ? (["menu"] as const) : (["paused", "lobby", "results", "menu"] as const)) {
    const samples = [await SCREENS[name](browser, own.addresses.local)];
    report(name, samples);
    judge(
      "over playing",
      perSecond(samples) / perSecond(playing),
      name === "menu" ? TARGETS.menuOfPlaying : TARGETS.ofPlaying,
    );
  }
  if (!brief && !(await measureScript(browser))) process.exitCode = 1;
}

/** A preset's frame over Frenzy's, with 32 snakes, on its own board and on the largest. */
async function measureGame(preset: PresetId): Promise<void> {
  for (const board of [{}, { width: 200, height: 200, growsWithPlayers: false }]) {
    const frames: number[] = [];
    for (const id of [preset, "frenzy"] as const) {
      const settings = { ...PRESETS[id].settings, ...board, bots: 31, botLevel: "easy" };
      const samples = [await SCREENS.playing(browser, own.addresses.local, settings)];
      own.registry.closeAll();
      report(`${id} on ${board.width ? "200×200" : "its own board"}`, samples);
      frames.push(perFrame(samples));
    }
    judge("its frame over Frenzy's", frames[0] / frames[1]);
  }
}

const { values, positionals } = parseArgs({
  options: { game: { type: "string" }, brief: { type: "boolean" } },
  allowPositionals: true,
});
const [otherPlace] = positionals;
const other = otherPlace ? await openOther(otherPlace) : null;
const own = await startServer({ port: 0, host: "127.0.0.1" });
const browser = await launchBrowser(["--disable-gpu"]);
try {
  await (values.game ? measureGame(values.game as PresetId) : measureScreens(!!values.brief));
} finally {
  await Promise.all([browser.close(), own.stop(), other?.stop?.()]);
}
