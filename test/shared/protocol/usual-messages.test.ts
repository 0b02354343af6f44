import fc from "fast-check";
import { expect, test } from "vitest";
import { parseUsualMessage } from "../../../shared/protocol/usual-messages.ts";
import { DIRECTIONS } from "../../../shared/rules/geometry.ts";

const count = fc.nat(999_999_999);
const usual = fc.oneof(
  fc
    .tuple(fc.constantFrom(...DIRECTIONS), count)
    .map(([direction, tick]) => ({ type: "turn", direction, tick })),
  fc.tuple(count, count).map(([id, tick]) => ({ type: "probe", id, tick })),
);

test("a usual turn or probe is read as it was sent", () => {
  const isRead = (message) => void expect(parseUsualMessage(JSON.stringify(message))).toStrictEqual(message);
  fc.assert(fc.property(usual, isRead), { seed: 1 });
});

test("a slip anywhere in one is left to JSON.parse, or read just as that would read it", () => {
  const slip = fc.constantFrom("", "0", "7", "-", ".", "e", " ", "\n", '"', "}", "x", "٣");
  const agrees = (message, at, removed, inserted) => {
    const text = [...JSON.stringify(message)].toSpliced(at, removed, inserted).join("");
    const value = parseUsualMessage(text);
    if (value) expect(value).toStrictEqual(JSON.parse(text));
  };
  fc.assert(fc.property(usual, fc.nat(55), fc.nat(1), slip, agrees), { seed: 1, numRuns: 5000 });
});
