// Counts toward a star during play, from the ticks that arrive. The server's own count awards the star.
import type { Feats } from "../../../shared/features/ladder/goals.ts";
import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import { samePoint } from "../../session/view.ts";

const NO_FEATS: Feats = {
  won: false,
  lead: 0,
  crashes: 0,
  fruit: 0,
  jumps: 0,
  boostedMoves: 0,
  cutOffs: 0,
  pickups: 0,
  length: 0,
  seconds: 0,
  gain: 0,
  haul: 0,
};

export interface Tally {
  /** Only those that a stage's lesson can count. `null` if this screen has missed part of the attempt. */
  feats: Feats | null;
  bornAtMs: number;
  seen: Snapshot | null;
}

export const NO_TALLY: Tally = { feats: null, bornAtMs: 0, seen: null };

const playerIn = ({ snakes }: Snapshot): SnakeSnapshot | undefined => snakes.find(({ bot }) => !bot);

/** Whether the head has just come through a portal, or over an edge. */
const hasJumped = ({ body: [head, neck] }: SnakeSnapshot): boolean =>
  !!head && !!neck && Math.abs(head[0] - neck[0]) + Math.abs(head[1] - neck[1]) > 1;

export function tallied(tally: Tally, now: Snapshot): Tally {
  const { feats, seen } = tally;
  if (now.round <= 1 && now.elapsedMs === 0) return { feats: NO_FEATS, bornAtMs: 0, seen: now };
  if (!feats || !seen) return tally;
  const isSameRound = now.round === seen.round;
  if (isSameRound && now.elapsedMs === seen.elapsedMs) return { ...tally, seen: now };
  const wentBack = now.round < seen.round || (isSameRound && now.elapsedMs < seen.elapsedMs);
  if (now.tick !== seen.tick + 1 || wentBack) return NO_TALLY;

  const [before, snake] = [playerIn(seen), playerIn(now)];
  if (!snake) return { ...tally, seen: now };
  const livesOn = isSameRound && !!before?.alive && snake.alive;
  const hasMoved = livesOn && !samePoint(before.body[0], snake.body[0]);
  const bornAtMs = livesOn ? tally.bornAtMs : now.elapsedMs;
  const count = (kind: string): number =>
    now.events.filter(({ type, id }) => type === kind && id === snake.id).length;
  const hauls = now.events.map((event) =>
    event.type === "bank" && event.id === snake.id ? event.amount : 0,
  );
  return {
    feats: {
      ...feats,
      fruit: feats.fruit + count("eat"),
      cutOffs: feats.cutOffs + count("cut-off"),
      pickups: feats.pickups + count("pickup"),
      jumps: feats.jumps + Number(hasMoved && hasJumped(snake)),
      boostedMoves: feats.boostedMoves + Number(hasMoved && snake.boosting),
      length: Math.max(feats.length, snake.body.length),
      seconds: Math.max(feats.seconds, Math.floor((now.elapsedMs - bornAtMs) / 1000)),
      gain: Math.max(feats.gain, livesOn ? snake.score - before.score : 0),
      haul: Math.max(feats.haul, ...hauls),
    },
    bornAtMs,
    seen: now,
  };
}
