import { expect, test, vi } from "vitest";
import { FEATURES } from "../../../client/app/features.ts";
import { directorOf } from "../../../client/room/feature.tsx";
import { isUnderWay } from "../../../client/room/returning.ts";

// The page's files need these as they load.
vi.mock("../../../client/platform/language.ts", () => ({}));
vi.mock("../../../client/compatibility/failure-notice.ts", () => ({}));
vi.hoisted(() => {
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("matchMedia", () => new EventTarget());
  vi.stubGlobal("location", new URL("http://localhost/"));
  vi.stubGlobal("document", { baseURI: "http://localhost/", querySelector: () => null });
});

const directorFor = (room) => directorOf(FEATURES, { challenge: null, cup: null, ...room });

test("no two features take the same page or dialog", () => {
  for (const kind of ["pages", "dialogs"]) {
    const names = FEATURES.flatMap((feature) => Object.keys(feature[kind] ?? {}));
    expect(names).toEqual([...new Set(names)]);
  }
});

test("no feature runs a room in free play", () => {
  expect(directorFor({})).toBeNull();
});

test.each([
  [{ kind: "stage", stage: "fruit" }, "/ladder/fruit"],
  [{ kind: "daily", day: "2026-03-01" }, "/daily?day=2026-03-01"],
])("a room that plays %j leads back to %s", (challenge, path) => {
  expect(directorFor({ challenge }).soloPath).toBe(path);
});

test.each([
  ["table", true],
  ["ceremony", false],
])("whether a cup at its %s is a game to go back to: %s", (stage, expected) => {
  const cup = { stage, current: {}, table: [], finalists: [] };
  expect(isUnderWay({ phase: "results" }, directorFor({ cup }))).toBe(expected);
});
