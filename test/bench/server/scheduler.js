// Snakepit's own scheduler, so that a contestant with none has its rooms' phases spread as ours are.
import { Scheduler } from "../../../dist/server/workload/scheduler.js";
import { SETTINGS } from "./scenario.js";

const scheduler = new Scheduler({
  now: () => performance.now(),
  after(delayMs, run) {
    const timer = setTimeout(run, Math.ceil(delayMs));
    return () => clearTimeout(timer);
  },
});

export function everyTick(run) {
  scheduler.start(() => {
    run();
    return SETTINGS.tickMs;
  }, SETTINGS.tickMs);
}
