import { expect, test } from "vitest";
import { panelLines } from "../../../../client/terminal/play/captions.ts";
import { handleKey } from "../../../../client/terminal/play/keys.ts";
import { createPit } from "../../../support/pit.ts";
import { simulatedPlayer } from "../../../support/simulated-link.ts";

test("a terminal shows a cup's card and table, and votes with the number keys", () => {
  const pit = createPit();
  const room = pit.registry.create({ preset: "teams" });
  const { session } = simulatedPlayer(pit, room, { roundTripMs: 0, identity: { name: "Ann" } });
  const after = (act) => {
    act();
    pit.clock.advance(300);
    return panelLines(session, null);
  };
  pit.clock.advance(1000);
  expect(after(() => session.send({ type: "cup", minutes: 10 }))).toContain("Game 1 of 5: Frenzy");
  expect(after(() => session.send({ type: "cup-control", action: "skip" }))).toContain("1. Ann: 0");
  expect(after(() => handleKey(session, { name: "2" }, () => false))).toContain(
    `2 ${session.room.cup.options[1].title} (1) *`,
  );
});
