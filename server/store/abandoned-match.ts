import { faultsOf } from "../../shared/replay/versions.ts";
import type { StoredMatch } from "../rooms/match/checkpoint.ts";
import { specFor, UNRANKED } from "../rooms/match/spec.ts";
import type { RoomState } from "../rooms/saved.ts";
import { castOf, type EndedMatch } from "./room-write.ts";

/**
 * A match as unfinished, where its whole state was last stored; `null` if it never got past its countdown. It runs none
 * of the rules, which may be what brought its node down, and so it ranks nobody.
 */
export function abandonedMatch(room: RoomState, { state, log }: StoredMatch): EndedMatch | null {
  if (!state.hasPlayed) return null;
  const { id, seed, rules = 1, logLength, game, cast } = state;
  const spec = specFor(room, UNRANKED, seed);
  const names = new Map<string, { name: string; bot: boolean }>([
    ...room.players.map((player) => [player.id, player] as const),
    ...(cast.players ?? []).map(({ id, badge }) => [id, badge] as const),
    ...cast.botBadges,
  ]);
  const stayers = game.snakes.flatMap(({ id, score }) => {
    const named = names.get(id);
    return named ? { ...named, id, score } : [];
  });
  const rows = [...stayers, ...cast.leavers].sort((a, b) => b.score - a.score);
  return {
    ...spec,
    settings: { ...spec.settings, ...faultsOf(rules) },
    id,
    code: room.code,
    endedAt: Date.now(),
    log: log.slice(0, logLength),
    finished: false,
    company: cast.hadCompany ? "together" : "alone",
    people: [],
    records: [],
    results: rows.map(({ name, score, bot }) => ({ name, score, bot, won: false })),
    cast: castOf([...(cast.departed ?? []), ...cast.leavers, ...(cast.players ?? [])], rows),
  };
}
