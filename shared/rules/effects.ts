// What a pickup does to a snake, and for how long.
import type { Effect, EffectKind, Game, Snake } from "./state.ts";

type Affected = Pick<Snake, "effects">;

export const NO_EFFECTS: readonly Effect[] = [];

/** How long a pickup lies on the board. */
export const ITEM_MS = 8000;

/** How long an effect lasts for the leader. For the snake that is last, it lasts twice as long. */
export const EFFECT_MS = { ghost: 4000, shield: 10_000, magnet: 6000 };

/** How long a snake is `spared` once its shield has broken. */
export const SPARED_MS = 1300;

/** A snake is `slowed` for `lastsMs`. That starts `noticeMs` late, so that its player's prediction knows of it in time. */
export const SLOWING = { noticeMs: 500, lastsMs: 3500 };

/** Whether any snake can come to have an effect in this game. */
export const hasEffects = ({ settings, mode }: Game): boolean =>
  settings.pickups.length > 0 || settings.spawnShieldMs > 0 || !!mode?.isCooperative;

export function effectOf({ effects }: Affected, kind: EffectKind): Effect | undefined {
  for (const effect of effects) if (effect.kind === kind) return effect;
  return undefined;
}

export function removeEffect(snake: Affected, kind: EffectKind): void {
  snake.effects = snake.effects.filter((effect) => effect.kind !== kind);
}

/** It replaces one of the same kind. */
export function addEffect(snake: Affected, kind: EffectKind, untilMs: number): void {
  removeEffect(snake, kind);
  snake.effects = [...snake.effects, { kind, untilMs: Math.round(untilMs) }];
}

export function expireEffects(snake: Affected, elapsedMs: number): void {
  for (const { kind, untilMs } of snake.effects) if (untilMs <= elapsedMs) removeEffect(snake, kind);
}

/** Whether the snake passes through bodies and heads, and they through it. */
export const isGhostly = (snake: Affected): boolean =>
  !!(effectOf(snake, "ghost") ?? effectOf(snake, "spared"));

export function isSlowed(snake: Affected, elapsedMs: number): boolean {
  return (effectOf(snake, "slowed")?.untilMs ?? Infinity) - elapsedMs <= SLOWING.lastsMs;
}
