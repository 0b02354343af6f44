// Script time for each frame of the real page, with 32 snakes of 100 segments in sight.
import type { Browser } from "playwright-core";
import { startServer } from "../../server/app/start-server.ts";
import { Body } from "../../shared/rules/body.ts";
import { removeFromBoard } from "../../shared/rules/collisions.ts";
import { createRoom } from "./render-cpu.ts";

const TARGET_MS = 4;
const SECONDS = 10;
const [WIDTH, HEIGHT, LENGTH] = [128, 64, 100];
/** Every way into script on the page's thread. They nest, so only the outermost count. */
const SCRIPT = new Set(["FunctionCall", "RunMicrotasks", "FireAnimationFrame", "TimerFire", "EventDispatch"]);

/** Parallel staircases with a corner every `run` cells, which never meet. */
function choreograph(match, run) {
  const { game } = match;
  const way = (step) => (Math.floor(step / run) % 2 ? "down" : "right");
  const offsets = [[0, 0]];
  for (let step = 0; step < LENGTH - 1; step++) {
    const [x, y] = offsets.at(-1);
    offsets.push(way(step) === "down" ? [x, y + 1] : [x + 1, y]);
  }
  for (const snake of game.snakes) removeFromBoard(game.board, snake);
  game.snakes.forEach((snake, index) => {
    const left = index * (run + 1);
    const cells = offsets.map(([x, y]) => (y % HEIGHT) * WIDTH + ((x + left) % WIDTH)).reverse();
    Object.assign(snake, { body: new Body(cells), direction: way(LENGTH - 2), lastMove: way(LENGTH - 2) });
    for (const cell of cells) game.board.occupy(cell, snake.slot);
  });
  let step = LENGTH - 1;
  const advance = match.advance.bind(match);
  match.advance = (input) => {
    for (const snake of game.snakes) snake.turns = [way(step)];
    step++;
    advance(input);
  };
}

function scriptPerFrame(events) {
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame");
  const scripts = events.filter(
    (event) => event.pid === pid && event.tid === tid && event.dur && SCRIPT.has(event.name),
  );
  const frames = [];
  let busyUntil = 0;
  let sum = 0;
  for (const { name, ts, dur, tdur = dur } of scripts.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (ts < busyUntil) continue;
    // A page may ask for several callbacks in one frame; they run back to back.
    if (name === "FireAnimationFrame" && ts - (frames.at(-1)?.endedAt ?? 0) < 300)
      frames.at(-1).ms += tdur / 1000;
    else if (name === "FireAnimationFrame") frames.push({ ms: (sum + tdur) / 1000 });
    sum = name === "FireAnimationFrame" ? 0 : sum + tdur;
    busyUntil = ts + dur;
    if (name === "FireAnimationFrame") frames.at(-1).endedAt = busyUntil;
  }
  return frames.map(({ ms }) => ms).sort((a, b) => a - b);
}

async function measure(server, browser, theme) {
  const settings = {
    width: WIDTH,
    height: HEIGHT,
    edges: "wrap",
    maxPlayers: 32,
    bots: 31,
    foodCount: 0,
    roundMs: null,
  };
  const room = server.registry.find(await createRoom(server.addresses.local, settings));
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.addInitScript(
    (value) => localStorage.setItem("snakepit.preferences", value),
    JSON.stringify({ theme }),
  );
  await page.goto(`${server.addresses.local}/r/${room.code}`);
  await page.getByRole("button", { name: "Play" }).click();
  await page.locator(".count").waitFor();
  await page.locator(".count").waitFor({ state: "detached" });
  choreograph(room.match, 3);
  await page.waitForTimeout(3000);

  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await page.waitForTimeout(SECONDS * 1000);
  const frames = scriptPerFrame(JSON.parse(await browser.stopTracing()).traceEvents);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/render-${theme}.png` });
  const whole = room.match.game.snakes.filter(({ body }) => body?.length === LENGTH).length;
  if (whole !== 32) throw new Error(`Only ${whole} snakes were still whole.`);
  await page.close();
  const at = (share) => Number(frames[Math.floor(frames.length * share)].toFixed(2));
  return { theme, frames: frames.length, "median, ms": at(0.5), "p95, ms": at(0.95) };
}

/** Prints the figures, and returns whether they meet the target. */
export async function measureScript(browser: Browser): Promise<boolean> {
  const server = await startServer({ port: 0, host: "127.0.0.1" });
  try {
    const rows = [await measure(server, browser, "dark"), await measure(server, browser, "retro")];
    console.log(`Script time for each frame with 32 long snakes. The target is ${TARGET_MS} ms at p95.`);
    console.table(rows);
    return rows.every((row) => row["p95, ms"] <= TARGET_MS);
  } finally {
    await server.stop();
  }
}
