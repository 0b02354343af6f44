// `npm run bench:render [folder or address]`: what the page costs to draw, beside another build if one is named.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { startServer } from "../../server/app/start-server.ts";
import { launchBrowser } from "../support/browser.ts";
import { type Sample, SCREENS } from "./render-cpu.ts";
import { measureScript } from "./render-script.ts";

const TARGETS = { ofOtherBuild: 0.5, ofPlaying: 0.15 };
/** The builds take turns at playing, so that a busy spell on the machine falls on both. */
const TURNS = 3;

interface Build {
  base: string;
  stop?(): Promise<void>;
}

async function serve(start: typeof startServer): Promise<Build> {
  const server = await start({ port: 0, host: "127.0.0.1" });
  return { base: server.addresses.local, stop: () => server.stop() };
}

/** A folder must hold a checkout that has been built. */
async function openOther(place: string): Promise<Build> {
  if (/^https?:/.test(place)) return { base: place.replace(/\/$/, "") };
  const built = await import(pathToFileURL(resolve(place, "dist/server/app/start-server.js")).href);
  return serve(built.startServer);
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

const [otherPlace] = process.argv.slice(2);
const other = otherPlace ? await openOther(otherPlace) : null;
const [own, browser] = await Promise.all([serve(startServer), launchBrowser(["--disable-gpu"])]);
try {
  const [playing, otherPlaying]: [Sample[], Sample[]] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    playing.push(await SCREENS.playing(browser, own.base));
    if (other) otherPlaying.push(await SCREENS.playing(browser, other.base));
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
  for (const name of ["paused", "lobby", "results", "menu"] as const) {
    const samples = [await SCREENS[name](browser, own.base)];
    report(name, samples);
    // The menu has a game going on behind it, so it has no target.
    judge(
      "over playing",
      perSecond(samples) / perSecond(playing),
      name === "menu" ? Infinity : TARGETS.ofPlaying,
    );
  }
  if (!(await measureScript(browser))) process.exitCode = 1;
} finally {
  await Promise.all([browser.close(), own.stop?.(), other?.stop?.()]);
}
