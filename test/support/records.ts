// Rooms and matches as the store is given them.
import { newRoom } from "../../server/rooms/saved.ts";
import { DEFAULT_SETUP } from "../../server/rooms/setup.ts";
import { roomRow } from "../../server/store/room-write.ts";
import { Recorder } from "../../shared/replay/recorder.ts";
import { createGame } from "../../shared/rules/game.ts";
import { PRESETS } from "../../shared/rules/presets.ts";

export const CODE = "CFHK12";
/** A Friday. */
export const NOON = Date.UTC(2026, 11, 25, 12);
export const DAY = 86_400_000;

export function roomWrite(code = CODE, { setup = {}, ...fields } = {}) {
  const row = roomRow(newRoom(code, { ...DEFAULT_SETUP, ...setup }, "host"));
  return { code, epoch: 1, isNew: true, release: false, row, checkpoint: null, ended: [], ...fields };
}

export const cupRecord = (data) => ({ feature: "cup", data });

const { settings } = PRESETS.classic;

function logOf(name) {
  const recorder = new Recorder(createGame(settings, 1), 1);
  recorder.addSnake({ id: "p1", bot: false, team: null });
  recorder.setBadges(
    new Map([["p1", { name, colour: "red", pattern: "plain", bot: false, standIn: false }]]),
  );
  recorder.startRound();
  return recorder.bytesFrom(0);
}

/** One person's game of `classic`. */
export function endedMatch(id, name, score, { player = name, ...fields } = {}) {
  return {
    id,
    code: CODE,
    preset: "classic",
    settings,
    seed: 1,
    board: { preset: fields.preset ?? "classic", tickMs: (fields.settings ?? settings).tickMs },
    log: fields.log ?? logOf(name),
    finished: true,
    results: [{ name, score, bot: false, won: false }],
    company: "alone",
    people: [{ id: "p1", player }],
    records: [{ player, name, score }],
    endedAt: NOON,
    ...fields,
  };
}

export const boardQuery = (fields = {}) => ({
  preset: "classic",
  tickMs: settings.tickMs,
  period: "all",
  companies: ["alone"],
  player: null,
  now: NOON,
  ...fields,
});
