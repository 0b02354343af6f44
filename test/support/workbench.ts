import { Workbench } from "../../client/features/workshop/state/workbench.ts";
import { runnerOf } from "./interpreters.ts";
import { createBrowser } from "./library.ts";

/** A workbench with the starter open, on the real interpreters. `change` replaces parts of each runner. */
export async function openWorkbench(language = "javascript", change = (_runner) => ({})) {
  const runners = [await runnerOf(language), await runnerOf("javascript", 1)];
  const workbench = new Workbench(createBrowser().openTab(), () => {
    const runner = runners.shift();
    return { ...runner, async prepare() {}, close() {}, ...change(runner) };
  });
  workbench.library.switchLanguage(language);
  await workbench.prepare();
  return workbench;
}
