// `npm run bench:sound`: 32 snakes side by side all make a sound at once, rendered offline in Chromium at full volume.
// It fails if anything clips, or if the other 31 together, or the music, are as loud as any sound of your own.
import { build } from "vite";
import { Lead } from "../../client/session/lead.ts";
import { Hearing } from "../../client/sound/hearing.ts";
import { Composer } from "../../client/sound/music.ts";
import { launchBrowser } from "../support/browser.ts";
import { createPit } from "../support/pit.ts";

const EVENTS = ["eat", "pickup", "spared", "extra-life", "bank", "steal", "spill", "death"];
const OWN_TUNES = [
  "eat",
  "boost",
  "nearMiss",
  "death",
  "kill",
  "lostLead",
  "tookLead",
  "pickup",
  "spared",
  "life",
  "bank",
  "steal",
  "robbed",
  "spill",
];

const [, { room, snapshot }] = createPit().playing(1, "arena");
// They crowd the left edge, so that nearly all their sound is in one channel.
const snakes = Array.from({ length: 32 }, (_, index) => ({
  ...snapshot.snakes[0],
  id: `s${index}`,
  body: [[index % 4, Math.floor(index / 4)]],
}));
const ids = snakes.map(({ id }) => id);

/** The cues of each tick, in which every snake does that tick's thing. */
function cuesOf(types: string[], ownIds: string[]) {
  const hearing = new Hearing(new Lead());
  return [null, ...types].map((type, tick) => {
    const events = type ? snakes.map(({ id, body }) => ({ type, id, cell: body[0], by: null })) : [];
    const listener = { ownIds, ownOnly: false, isTurned: false };
    return hearing.observe({ ...snapshot, tick, snakes, events }, room.settings, listener);
  });
}

const lib = { entry: "test/bench/sound-page.ts", formats: ["iife"], name: "page" };
const [{ output }] = await build({ configFile: false, logLevel: "warn", build: { lib, write: false } });
const browser = await launchBrowser();
const page = await browser.newPage();
await page.addScriptTag({ content: output[0].code });
const render = (ticks, notes = []) => page.evaluate((both) => globalThis.render(...both), [ticks, notes]);

async function renderEach(scenes, notes?) {
  const results = [];
  for (const ticks of scenes) results.push(await render(ticks, notes));
  return results;
}
const highest = (results, field): number => Math.max(...results.map((result) => result[field]));

const music = new Composer().compose(1, 0, 3);
const storms = [...EVENTS.map((type) => Array(20).fill(type)), [...EVENTS, ...EVENTS, ...EVENTS]];
const screens = { "one player": ids.slice(0, 1), "four players": ids.slice(0, 4), "a big screen": [] };
const peaks = {};
for (const [name, ownIds] of Object.entries(screens))
  peaks[`Peak for ${name}, with music`] = highest(
    await renderEach(
      storms.map((types) => cuesOf(types, ownIds)),
      music,
    ),
    "peak",
  );

const rushes = ["boost", "nearMiss"].map((tune) =>
  Array(20).fill(Array(4).fill({ tune, level: 1, pan: -0.9 })),
);
peaks["Peak of four boosts or near misses"] = highest(await renderEach(rushes, music), "peak");

const ofRivals = (types) =>
  cuesOf(types, ["s0"]).map((cues) => cues.filter(({ isBackground }) => isBackground));
const rivals = highest(await renderEach(storms.map(ofRivals)), "loudness");
const musicAlone = (await render([], music)).loudness;
const own = {};
for (const tune of OWN_TUNES) own[`Your ${tune}`] = (await render([[{ tune, level: 1, pan: 0 }]])).loudness;
await browser.close();

const figures = {
  ...peaks,
  ...own,
  "The other 31, at their loudest": rivals,
  "The music, at its most tense": musicAlone,
};
for (const [name, decibels] of Object.entries(figures))
  console.log(`${name.padEnd(36)}${decibels.toFixed(1).padStart(6)} dB`);
const leadDb = Math.min(...Object.values(own)) - Math.max(rivals, musicAlone);
console.log(`Your quietest sound is ${leadDb.toFixed(1)} dB above the rest.`);
process.exitCode = Math.max(...Object.values(peaks)) < 0 && leadDb > 0 && Number.isFinite(rivals) ? 0 : 1;
