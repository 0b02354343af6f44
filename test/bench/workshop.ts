// `npm run bench:workshop`: in a real browser, how long 100 duels of the starter take, and a rerun takes to start.

import type { Page } from "playwright-core";
import { startServer } from "../../server/app/start-server.ts";
import { launchBrowser } from "../support/browser.ts";

const TARGETS_MS = { trial: 15_000, rerun: 1000 };
const TRIALS = 3;
const RERUNS = 10;

const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1] as number;

function report(what: string, times: number[], targetMs: number): void {
  const worst = Math.max(...times);
  const verdict = worst <= targetMs ? "met" : "MISSED";
  console.log(
    `  ${what}: median ${median(times).toFixed(0)} ms, worst ${worst.toFixed(0)} ms (at most ${targetMs}: ${verdict})`,
  );
  if (worst > targetMs) process.exitCode = 1;
}

/** From the next key or click until `selector` matches an element with this text, by the page's own clock. */
async function time(page: Page, act: () => Promise<void>, selector: string, text: string): Promise<number> {
  const watch = await page.evaluateHandle(
    ([selector, text]) => ({
      done: new Promise<number>((resolve) => {
        let start = Infinity;
        for (const type of ["keydown", "click"])
          addEventListener(type, ({ timeStamp }) => (start = Math.min(start, timeStamp)), {
            capture: true,
            once: true,
          });
        const observer = new MutationObserver(() => {
          if (start === Infinity || !document.querySelector(selector)?.textContent?.includes(text)) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      }),
    }),
    [selector, text] as const,
  );
  await act();
  return watch.evaluate(({ done }) => done);
}

async function measure(page: Page, language: string): Promise<void> {
  await page.getByRole("radio", { name: language }).check();
  const code = page.getByRole("textbox", { name: "Program", exact: true });
  await page.keyboard.press("Control+Enter");
  await page.getByRole("slider", { name: "Moment" }).waitFor();
  console.log(language);

  const trials: number[] = [];
  const button = page.getByRole("button", { name: "Play 100 games" });
  while (trials.length < TRIALS)
    trials.push(await time(page, () => button.click(), "output[name=record]", "won"));
  report(`100 duels (${await page.locator("output[name=record]").textContent()})`, trials, TARGETS_MS.trial);

  // Each edit prints a new word, which is under the board once the changed program is playing.
  const reruns: number[] = [];
  for (let run = 0; run < RERUNS; run++) {
    await code.press("Control+End");
    await page.keyboard.insertText(`\nprint("run" + "${run}")`);
    reruns.push(await time(page, () => page.keyboard.press("Control+Enter"), ".workshop-board", `run${run}`));
  }
  report("from the key to a rerun's start", reruns, TARGETS_MS.rerun);
}

const server = await startServer({ port: 0, host: "127.0.0.1", logLevel: "error" });
const browser = await launchBrowser();
try {
  for (const language of ["Python", "JavaScript"]) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(120_000);
    await page.goto(`${server.addresses.local}/workshop`);
    await measure(page, language);
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
