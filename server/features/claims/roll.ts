import type { Regular } from "../../../shared/features/claims/claims.ts";
import type { NamedPlayer } from "../club/people.ts";
import type { FeatureParts } from "../feature.ts";

/** Who belongs to a room, by their present keys, with every name as the room shows it. */
export interface Roll {
  room: { code: string; name: string };
  regulars: { player: string; regular: Regular; typedName?: string }[];
  /** The name of each player who is in the room now. */
  present: Map<string, string>;
}

/** `null` if there is no such room. It may be open here, open on another node, or only stored. */
export async function readRoll({ node, services }: FeatureParts, code: string): Promise<Roll | null> {
  const saved = node.registry.find(code)?.save() ?? (await node.store.query("readRoom", code));
  if (!saved) return null;
  const { identities, seats } = saved;
  const { name, players, spectators } = services.names.showRoom(saved.info);
  const keys = [...Object.values(identities), ...seats.map(({ identity }) => identity)];
  const presentKeys = await node.store.query("readPresentKeys", keys);
  const follow = (key = ""): string | null | undefined => presentKeys.get(key);

  const present = new Map<string, string>();
  for (const member of [...spectators, ...players]) {
    const player = follow(seats.find(({ id }) => id === member.id)?.identity);
    if (player && !member.away) present.set(player, member.name);
  }
  const inStandings: NamedPlayer[] = saved.info.standings.flatMap(({ id, name, bot }) => {
    const player = !bot && follow(identities[id]);
    return player ? { id, name, player } : [];
  });
  // The standings start again with each season, and only the club remembers those who have not played since.
  const earlier = (await node.store.query("readClubPeople", code)).filter(
    ({ player }) => !inStandings.some((row) => row.player === player),
  );
  const regulars = [...inStandings, ...earlier].map(({ id, name, player }) => ({
    player,
    typedName: name,
    regular: services.names.show({ id, name, isHere: present.has(player) }, saved.info.wasListed),
  }));
  return { room: { code, name }, regulars, present };
}
