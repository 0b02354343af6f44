import { beforeEach, expect, test } from "vitest";
import { LIMITS } from "../../../server/limits.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { createPit, person } from "../../support/pit.ts";

let pit: ReturnType<typeof createPit>;
let [room, ann, bo] = [];
beforeEach(() => {
  pit = createPit();
  room = pit.registry.create({ settings: { autoStart: false } });
  ann = pit.join(room, { ...person("Ann"), hostToken: room.hostToken });
  bo = pit.join(room, person("Bo"));
  ann.send({ type: "kick", id: bo.id });
});

test("someone who is removed is kept out, by whatever way they join", () => {
  for (const fields of [{}, { role: "spectator" }, { token: bo.token }, { name: "Not Bo" }]) {
    const again = pit.join(room, { ...person("Bo"), ...fields });
    expect(again.last("error").code).toBe("kicked");
    expect(again.closed).toBe(CLOSE_CODES.kicked);
  }
  expect(ann.room.kicked).toEqual([{ id: bo.id, name: "Bo" }]);
});

test("that outlasts a restart and a crowd of visitors, and ends after an hour", () => {
  room = pit.restart(room);
  pit.join(room, { ...person("Ann"), role: "spectator" });
  for (let count = 0; count < 2 * LIMITS.visitorsPerRoom; count++)
    pit.join(room, person(`visitor ${count}`)).send({ type: "leave" });
  pit.clock.advance(LIMITS.kickMs - 1000);
  expect(pit.join(room, person("Bo")).closed).toBe(CLOSE_CODES.kicked);
  pit.clock.advance(1000);
  expect(pit.join(room, person("Bo")).id).toBe(bo.id);
});

test("only the host can relent, and then a lock is no obstacle", () => {
  const cy = pit.join(room, person("Cy"));
  cy.send({ type: "readmit", id: bo.id });
  expect(cy.last("error").code).toBe("not-host");
  ann.send({ type: "configure", locked: true });
  ann.send({ type: "readmit", id: bo.id });
  expect(ann.room.kicked).toEqual([]);
  expect(pit.join(room, person("Bo")).id).toBe(bo.id);
});

test("a host who removes their own second tab can still come back", () => {
  ann.send({ type: "kick", id: pit.join(room, person("Ann")).id });
  ann.send({ type: "leave" });
  expect(pit.join(room, person("Ann")).id).toBe(ann.id);
});
