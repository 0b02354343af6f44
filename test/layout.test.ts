// The shape of the source as a whole. biome.json says which folder may import which.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const RELATIVE_IMPORT = /(?:from |import\(?\s*)"(\.[^"]+\.tsx?)"/g;

/** Every import in the source as [file, imported file], those of types included. */
const imports = ["shared", "server", "client"].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => posix.join(root, name.replaceAll("\\", "/")))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(RELATIVE_IMPORT)].map(([, path]) => [
        file,
        posix.join(posix.dirname(file), path),
      ]),
    ),
);

/** One circle among these [from, to] pairs, or `null`. */
function findCircle(edges) {
  const cleared = new Set();
  function visit(node, path) {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    if (cleared.has(node)) return null;
    for (const [from, to] of edges) {
      const circle = from === node && visit(to, [...path, node]);
      if (circle) return circle;
    }
    cleared.add(node);
    return null;
  }
  return edges.map(([from]) => visit(from, [])).find(Boolean) ?? null;
}

test("a circle is found however long it is", () => {
  const chain = ["ab", "bc", "cd"].map((pair) => [...pair]);
  expect(findCircle(chain)).toBeNull();
  expect(findCircle([...chain, ["d", "b"]])).toEqual([..."bcdb"]);
});

test("no files import each other in a circle, even for types", () => {
  expect(imports).toContainEqual(["server/rooms/registry.ts", "server/rooms/room.ts"]);
  expect(findCircle(imports)).toBeNull();
});

/** The only files of the core that may import a feature or a game. */
const LISTS = [
  "shared/index.ts",
  "shared/protocol/client-messages.ts",
  "shared/protocol/server-messages.ts",
  "shared/protocol/snapshot.ts",
  "shared/games/index.ts",
  "shared/games/engine.ts",
  "server/app/features.ts",
  "server/app/stored-features.ts",
  "client/app/features.ts",
  "client/terminal/features.ts",
  "client/games/index.ts",
  "client/games/text.ts",
];

/** Which features use which others. */
const TIES = [
  "claims → club",
  "club → cup",
  "daily → hats",
  "daily → scores",
  "ladder → daily",
  "ladder → hats",
  "replay → club",
  "workshop → moderation",
  "workshop → replay",
];

const featureOf = (file) => /^\w+\/(?:features|games)\/([^/]+)\//.exec(file)?.[1];
const distinct = (values) => [...new Set(values)].sort();

test("the core reaches features and games only through its lists", () => {
  const importers = imports.filter(([from, to]) => !featureOf(from) && featureOf(to)).map(([from]) => from);
  expect(distinct(importers)).toEqual(distinct(LISTS));
});

test("features use each other only where a tie is declared", () => {
  const pairs = imports
    .map((files) => files.map(featureOf))
    .filter(([from, to]) => from && to && from !== to);
  expect(distinct(pairs.map((pair) => pair.join(" → ")))).toEqual(TIES);
});

test("no folders import each other in a circle, but by way of a list", () => {
  // A feature is built on the core that lists it, and so is the folder that lists the games.
  const isListed = ([from, to]) =>
    (LISTS.includes(from) && featureOf(to)) ||
    (posix.basename(posix.dirname(to)) === "games" && !featureOf(from)) ||
    to === "client/terminal/features.ts";
  // The package's entry point gathers from every folder, and nothing in the source imports it.
  const inner = imports.filter((files) => files[0] !== "shared/index.ts" && !isListed(files));
  const folders = inner.map((files) => files.map(posix.dirname)).filter(([from, to]) => from !== to);
  expect(findCircle(folders)).toBeNull();
});
