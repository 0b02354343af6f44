import { COLOURS, type Look, PATTERNS } from "../../shared/protocol/constants.ts";

const ALL_LOOKS: Look[] = COLOURS.flatMap((colour) => PATTERNS.map((pattern) => ({ colour, pattern })));

/** As near to the wish as can be without copying anyone; what is left open goes to the least used. */
export function chooseLook(wish: Partial<Look>, taken: readonly Look[]): Look {
  const count = (matches: (look: Look) => boolean): number => taken.filter(matches).length;
  const cost = ({ colour, pattern }: Look): number =>
    10_000 * count((look) => look.colour === colour && look.pattern === pattern) +
    (wish.colour ? 2000 * Number(wish.colour !== colour) : 2 * count((look) => look.colour === colour)) +
    (wish.pattern ? 1000 * Number(wish.pattern !== pattern) : count((look) => look.pattern === pattern));
  return ALL_LOOKS.map((look) => ({ look, cost: cost(look) })).reduce((a, b) => (b.cost < a.cost ? b : a))
    .look;
}
