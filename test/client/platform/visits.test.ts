import { afterEach, expect, test, vi } from "vitest";
import { noteVisit, recentRooms, renameVisit, visitTo } from "../../../client/platform/visits.ts";

function storing(visits) {
  let json = JSON.stringify({ visits });
  const setItem = (_, value) => {
    json = value;
  };
  vi.stubGlobal("window", { localStorage: { getItem: () => json, setItem } });
}

afterEach(() => vi.unstubAllGlobals());

const recentCodes = () => recentRooms().map(({ code }) => code);

test("a visit that was stored without a name still opens, and is no recent room", () => {
  storing([{ code: "A", mutedIds: ["p2"], guestIds: [] }]);
  expect(visitTo("A").mutedIds).toEqual(["p2"]);
  expect(recentCodes()).toEqual([]);
});

test("the three latest named rooms outlast any number of games alone, in a bounded list", () => {
  storing([]);
  for (const code of "ABCD") noteVisit(code, { name: `Room ${code}` });
  for (let game = 0; game < 30; game++) noteVisit(`alone ${game}`);
  expect(recentCodes()).toEqual([..."DCB"]);
  expect(visitTo("A")).toBeUndefined();
  expect(visitTo("alone 0")).toBeUndefined();
});

test("a visit notes its time, which renaming leaves alone", () => {
  storing([{ code: "A", at: "soon" }]);
  expect(visitTo("A").at).toBe(0);
  const now = vi.spyOn(Date, "now").mockReturnValue(5000);
  noteVisit("A");
  now.mockRestore();
  renameVisit("A", "The den");
  expect(visitTo("A").at).toBe(5000);
});

test("renaming keeps the order, and a room without a name drops out", () => {
  storing([..."ABC"].map((code) => ({ code, name: code })));
  renameVisit("C", "The den");
  renameVisit("A", "");
  expect(recentRooms().map(({ name }) => name)).toEqual(["B", "The den"]);
});
