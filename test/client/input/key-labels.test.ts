import { afterEach, expect, test, vi } from "vitest";
import { asLabelled, isBound, keyLabel, learnKeyLabels } from "../../../client/input/key-labels.ts";
import { CONTROLS, DEFAULT_KEY_SETS } from "../../../client/input/keyboard.ts";
import { rebind } from "../../../client/input/rebinding.ts";

afterEach(() => vi.unstubAllGlobals());

/** A browser that does not tell its layout. Returns the way to press a key, which gives the code that it counts as. */
async function keyboardIn(language) {
  let hear = null;
  vi.stubGlobal("navigator", { language });
  vi.stubGlobal("addEventListener", (_, listener) => (hear = listener));
  await learnKeyLabels();
  return (code, key) => {
    hear({ code, key });
    return asLabelled({ code, key }, DEFAULT_KEY_SETS).code;
  };
}

test("a German browser labels its keys as a German keyboard does, until a key shows otherwise", async () => {
  const press = await keyboardIn("de-DE");
  expect(["Slash", "KeyY"].map(keyLabel)).toEqual(["-", "Z"]);
  expect(press("Slash", "/")).toBe("Slash");
  expect(keyLabel("Slash")).toBe("/");
});

test.each(["en-US", "de", "fr"])(
  "in %s, the key that types a label works wherever it lies",
  async (language) => {
    const press = await keyboardIn(language);
    const codes = DEFAULT_KEY_SETS.flatMap((set) => CONTROLS.map((control) => set[control]));
    expect(codes.map((code) => press("Digit7", keyLabel(code).toLowerCase()))).toEqual(codes);
  },
);

test("keys have the names that people use", async () => {
  await keyboardIn("en-US");
  expect(["ShiftLeft", "PageUp", "Comma", "Numpad4"].map(keyLabel)).toEqual([
    "Left Shift",
    "Page Up",
    ",",
    "Num 4",
  ]);
});

test("R is no shortcut once its key steers, also on a Russian layout", async () => {
  const press = await keyboardIn("en-US");
  const sets = rebind(DEFAULT_KEY_SETS, 0, "up", "KeyR");
  expect([isBound("R", DEFAULT_KEY_SETS), isBound("R", sets)]).toEqual([false, true]);
  press("KeyR", "к");
  expect(isBound("R", sets)).toBe(true);
});
