// `npm run bench:tournament [-- ENTRIES]`: how long a real browser takes over a round robin of flood fills, half in
// each language. It is timed from the teacher's Start, and so includes loading the languages and storing the results.
import { availableParallelism } from "node:os";
import { startServer } from "../../server/app/start-server.ts";
import { tableOf } from "../../shared/features/workshop/tournament/round-robin.ts";
import { launchBrowser } from "../support/browser.ts";
import { button } from "../support/page-parts.ts";
import { enterAs, floodFiller } from "../support/pupils.ts";

const TARGET = { entries: 24, seconds: 300 };
const entries = Number(process.argv[2] ?? TARGET.entries);

const server = await startServer({ port: 0, host: "127.0.0.1", logLevel: "error" });
const base = server.addresses.local;
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  let loads = 0;
  page.on("request", (request) => (loads += Number(request.url().endsWith("/workshop/frame"))));
  await page.goto(`${base}/tournament`);
  await button(page, "Open a tournament").click();
  await page.waitForURL(/tournament\/\w+$/);
  const code = page.url().split("/").at(-1) as string;
  for (let pupil = 0; pupil < entries; pupil++) await enterAs(base, code, pupil, floodFiller(pupil));
  await page.getByRole("heading", { name: `${entries} entries` }).waitFor();

  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async (): Promise<number> =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce(
      (sum, each) => sum + each.cpuTime,
      0,
    );
  const before = { at: performance.now(), cpu: await cpuSeconds(), loads };
  await button(page, "Start the tournament").click();
  await button(page, "Watch the knock-out").waitFor({ timeout: 0 });
  const seconds = (performance.now() - before.at) / 1000;
  const cpu = (await cpuSeconds()) - before.cpu;

  const table = tableOf(await (await fetch(`${base}/api/tournaments/${code}`)).json());
  const total = (field: "played" | "forfeits"): number => table.reduce((sum, row) => sum + row[field], 0);
  console.log(
    `${entries} entries, ${total("played") / 2} games, ${total("forfeits")} forfeits, ${loads - before.loads} sandboxes loaded`,
  );
  console.log(
    `${seconds.toFixed(0)} s on ${availableParallelism()} cores, with ${cpu.toFixed(0)} s of the browser's CPU`,
  );
  const isMissed = entries === TARGET.entries && seconds > TARGET.seconds;
  if (entries === TARGET.entries) console.log(`At most ${TARGET.seconds} s: ${isMissed ? "MISSED" : "met"}`);
  if (isMissed || total("forfeits") > 0) process.exitCode = 1;
} finally {
  await browser.close();
  await server.stop();
}
