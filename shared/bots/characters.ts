export const TEMPERAMENTS = ["forager", "hunter", "wall-hugger"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** One for every seat, in the order in which they fill a room. Their temperaments go round in turn. */
export const CHARACTERS =
  `Nibbles Fang Slinky Pretzel Rattles Ribbon Ziti Lasso Hissy Fusilli Zigzag Bramble Licorice
  Tangle Ripple Udon Swoosh Meander Squiggle Knot Bootlace Curly Sidewind Slither Loopy Coil Scales Hula Twisty Spiral
  Wriggle Helix`.split(/\s+/);

export function temperamentOf(name: string): Temperament | undefined {
  return TEMPERAMENTS[CHARACTERS.indexOf(name) % TEMPERAMENTS.length];
}

/** Every character, with the host's picks first. */
export function callOrder(picks: readonly { name: string }[]): string[] {
  return [...new Set([...picks.map(({ name }) => name), ...CHARACTERS])];
}
