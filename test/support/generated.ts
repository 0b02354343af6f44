// Generators for all that a host can supply: maps, and every setting.
import fc from "fast-check";
import { z } from "zod";
import { formatMap, PORTAL_TILES, withoutLonePortals } from "../../shared/rules/game-map.ts";
import { PRESET_IDS } from "../../shared/rules/presets.ts";
import { RANGES } from "../../shared/rules/setting-values.ts";
import { settingsSchema } from "../../shared/rules/settings.ts";

const mostly = (usual, rare, odds) =>
  fc.oneof({ arbitrary: usual, weight: odds }, { arbitrary: rare, weight: 1 });

/** Any number in the range. Each order of magnitude is as likely as the next, and both ends come up often. */
function numberIn(min, max) {
  const spread = fc.nat(1000).map((share) => min - 1 + Math.round((max - min + 1) ** (share / 1000)));
  return mostly(spread, fc.constantFrom(min, max), 5);
}

/** Any value that a JSON schema allows. A new setting is so generated without a change here. */
function valuesOf(schema) {
  const { type, anyOf, items, properties } = schema;
  if (anyOf) return fc.oneof(...anyOf.map(valuesOf));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (type === "null") return fc.constant(null);
  if (type === "boolean") return fc.boolean();
  if (type === "integer") return numberIn(schema.minimum, schema.maximum);
  if (type === "string") return fc.string({ maxLength: schema.maxLength });
  if (type === "array") return fc.array(valuesOf(items), { maxLength: schema.maxItems });
  if (type === "object") return fc.record(mapValues(properties, valuesOf), { noNullPrototype: true });
  throw new Error(`There is no generator for ${JSON.stringify(schema)}.`);
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

/** Small boards are quick to play, and crowd snakes and portals together. */
const sides = mostly(fc.integer({ min: RANGES.width[0], max: 16 }), numberIn(...RANGES.width), 12);

const cellsAt = (tile, ...offsets) => offsets.map(([dx, dy]) => [dx, dy, tile]);
const inRow = (tiles) => [...tiles].map((tile, dx) => [dx, 0, tile]);

/** Shapes to stamp on a map, as `[dx, dy, tile]`. `a` and `b` stand for unused pairs of portals. */
const SHAPES = {
  start: () => inRow("S"),
  walledInStart: () => [...inRow("#S#"), ...cellsAt("#", [1, -1], [1, 1])],
  startAmongPortals: () => [...inRow("aSa"), ...cellsAt("b", [1, -1], [1, 1])],
  wall: ({ length }) => inRow("#".repeat(length)),
  portalsSideBySide: () => inRow("aa"),
  portalsCornerToCorner: () => cellsAt("a", [0, 0], [1, 1]),
  portalsInAChain: () => inRow("abab"),
  portalsInsidePortals: ({ length }) => inRow(`ab${".".repeat(length % 5)}ba`),
  portalsOnBothEdges: ({ length, along }) => cellsAt("a", [-along, 0], [length - along - 1, 0]),
  portalIntoAWall: () => inRow("#a..a#"),
  portalsApart: ({ far }) => cellsAt("a", [0, 0], far),
};

const stamps = fc.record({
  shape: fc.constantFrom(...Object.values(SHAPES)),
  at: fc.tuple(fc.nat(199), fc.nat(199)),
  far: fc.tuple(fc.nat(199), fc.nat(199)),
  isUpright: fc.boolean(),
});

function drawMap({ width, height, ground, stamps }) {
  const tiles = [...ground];
  const unused = [...PORTAL_TILES];
  for (const { shape, at, far, isUpright } of stamps) {
    const [length, breadth] = isUpright ? [height, width] : [width, height];
    const pairs = {};
    for (const [dx, dy, tile] of shape({ length, along: at[0], far })) {
      const [along, across] = [(at[0] + dx) % length, (at[1] + dy + breadth) % breadth];
      if ("ab".includes(tile)) pairs[tile] ??= unused.pop() ?? ".";
      tiles[isUpright ? along * width + across : across * width + along] = pairs[tile] ?? tile;
    }
  }
  return formatMap({ width, height, tiles: withoutLonePortals(tiles) });
}

/** What a map is strewn with before shapes are stamped on it: from open floor to none. */
const GROUNDS = [".", ".", ".", "...........#", "....#", "..#", "..#S", ".##", "S", "#"];

/** Map text that the rules can read. It may have too little floor to play on. */
export const maps = fc.tuple(sides, sides, fc.constantFrom(...GROUNDS)).chain(([width, height, mix]) =>
  fc
    .record({
      ground: fc.array(fc.constantFrom(...mix), { minLength: width * height, maxLength: width * height }),
      stamps: fc.array(stamps, { maxLength: 8 }),
    })
    .map((parts) => drawMap({ width, height, ...parts })),
);

const SETTINGS = mapValues(z.toJSONSchema(settingsSchema).properties, valuesOf);
const sometimes = (values, odds) => mostly(fc.constant(undefined), values, odds);

/** One of these presets, and changes to a few or many of its settings. The rules refuse some, as too crowded or at odds. */
export const setupsOf = (presets = PRESET_IDS) =>
  fc.constantFrom(2, 4, 12).chain((odds) =>
    fc.record({
      preset: fc.constantFrom(...presets),
      settings: fc
        .record({
          ...mapValues(SETTINGS, (values) => sometimes(values, odds)),
          width: sometimes(sides, 12),
          height: sometimes(sides, 12),
          map: mostly(maps, fc.constant(null), 12),
          edges: SETTINGS.edges,
          maxPlayers: SETTINGS.maxPlayers,
          bots: SETTINGS.bots,
          botLevel: SETTINGS.botLevel,
        })
        .map((settings) => JSON.parse(JSON.stringify(settings))),
    }),
  );
