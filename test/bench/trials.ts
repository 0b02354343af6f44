// npm run trials -- [count] [seed] [--preset ID]...
//
// Plays generated maps and settings in real rooms, as test/shared/rules/generated.test.ts does, but many more of them.
// At the first hang, throw or mismatch it prints the setup, and exits with an error.
import { parseArgs } from "node:util";
import { z } from "zod";
import { PRESET_IDS } from "../../shared/rules/presets.ts";
import { runTrials } from "../support/trials.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { preset: { type: "string", multiple: true } },
});
const presets = z.array(z.enum(PRESET_IDS)).optional().parse(values.preset);
const whole = z.coerce.number().int().min(1);
const [count = 5000, seed = 1] = z.array(whole).max(2).parse(positionals);

const { ticks, trialsWith } = runTrials(count, seed, presets);
console.log(`${count} setups from seed ${seed}, ${ticks} ticks: no hang, throw or mismatch.`);
console.log("Setups in which each thing came up:", trialsWith);
