// Reads the built page for anything that the oldest browsers lack, as its libraries may bring that in too.
import { readdirSync, readFileSync } from "node:fs";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../../client/compatibility/oldest-browsers.ts";
import { lackedStyles, scriptFeatures } from "../support/compatibility.ts";

const ASSETS = "dist/client/assets";
/** A browser that cannot run one of the workshop's interpreters is told so. */
const INTERPRETER = /^(python|javascript)-worker-/;
const built = (extension: string): string[] =>
  readdirSync(ASSETS)
    .filter((name) => name.endsWith(extension) && !INTERPRETER.test(name))
    .map((name) => readFileSync(`${ASSETS}/${name}`, "utf8"));

/** A browser that ignores one of these looks a little plainer, and that is all. */
const OPTIONAL_STYLES = [
  "-webkit-tap-highlight-color",
  "accent-color",
  "forced-color-adjust",
  "overscroll-behavior",
  "resize",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "text-wrap",
  "word-break: auto-phrase",
  "zoom",
];

const POLYFILLED = ["roundRect", "toReversed", "toSorted", "toSpliced", "with"];

/** The code that uses one of these first checks that it is there, or works without it. */
const OPTIONAL_FUNCTIONS = [
  "Error.captureStackTrace",
  "Navigator.canShare",
  "Navigator.keyboard",
  "Navigator.scheduling",
  "Navigator.share",
  "Navigator.vibrate",
  "Navigator.wakeLock",
  "Symbol.dispose",
  "URL.canParse",
  "cancelIdleCallback",
  "getComposedRanges",
  "moveBefore",
  "requestIdleCallback",
];

const stylesLackedBy = (css: string): string[] =>
  lackedStyles.flatMap(([name, pattern]) => (pattern.test(css) ? name : []));

/** A search by name. It cannot see a method that shares its name with an older one, or with one of the page's. */
function functionsLackedBy(script: string): string[] {
  const namesIn = (pattern: RegExp) => new Set(Array.from(script.matchAll(pattern), ([, name]) => name));
  const globals = namesIn(/(?<![\w$.#])(?<!function )([A-Z]\w{3,}(?=[.(])|[a-z]+[A-Z]\w+(?=\())/g);
  const members = namesIn(/\b(?=(\w+\.\w+))/g);
  const called = namesIn(/\.(\w{3,})\(/g);
  const defined = namesIn(/\b(\w+)(?:\([^()]*\)\{|:|=(?!=))/g);
  const everywhere = new Set(scriptFeatures.flatMap((each) => (each.isEverywhere ? each.name : [])));
  const found = scriptFeatures.flatMap(({ owner, name, isEverywhere }) => {
    if (isEverywhere) return [];
    if (!owner) return globals.has(name) && !defined.has(name) ? name : [];
    const onItsOwner = [owner, owner.toLowerCase()].some((each) => members.has(`${each}.${name}`));
    if (onItsOwner && everywhere.has(owner)) return `${owner}.${name}`;
    return everywhere.has(owner) && called.has(name) && !everywhere.has(name) && !defined.has(name)
      ? name
      : [];
  });
  const lookBehind = /\(\?<[=!]/.test(script) ? ["look-behind"] : [];
  // Where a member was found on its owner, its bare name adds nothing.
  return [...new Set([...found, ...lookBehind])].filter(
    (name) => !found.some((each) => each.endsWith(`.${name}`)),
  );
}

/** Safari 15 may fail to find a variable that stands in brackets in a class field's first value. */
function bracketsInFields(script: string): string[] {
  const found: string[] = [];
  const within: string[] = [];
  const scopes = ["PropertyDefinition", "FunctionExpression", "ArrowFunctionExpression"].flatMap((type) => [
    [type, () => within.push(type)],
    [`${type}:exit`, () => within.pop()],
  ]);
  new Visitor({
    ...Object.fromEntries(scopes),
    ParenthesizedExpression({ start, end }) {
      if (within.at(-1) === "PropertyDefinition") found.push(script.slice(start, end));
    },
  }).visit(parseSync("built.js", script, { preserveParens: true }).program);
  return found;
}

test.each([
  ["@media (width<=800px){a{top:0}}", "range media queries"],
  ["a{color:color-mix(in srgb,red,blue)}", "color-mix()"],
  ["@container (min-width:1px){a{top:0}}", "@container"],
  ["a{width:5cqw}", "container units"],
  ["a{grid-template-rows:subgrid}", "grid-template-rows: subgrid"],
  ["a:popover-open{top:0}", ":popover-open"],
])("the search of styles finds %s", (css, name) => {
  expect(stylesLackedBy(css)).toEqual([name]);
});

test.each([
  ["AbortSignal.timeout(5)", "AbortSignal.timeout"],
  ["new DecompressionStream(a)", "DecompressionStream"],
  ["requestIdleCallback(a)", "requestIdleCallback"],
  ["a.requestSubmit()", "requestSubmit"],
  ["Object.groupBy(a,b)", "Object.groupBy"],
  ["RegExp(`(?<=a)b`)", "look-behind"],
])("the search of scripts finds %s", (script, name) => {
  expect(functionsLackedBy(script)).toEqual([name]);
});

test("the search of class fields finds brackets, except in a function", () => {
  expect(bracketsInFields("class A{a=(b+1)*2;c=()=>(d+1)*2;e=f(1)}")).toEqual(["(b+1)"]);
});

test("the styles need nothing that the oldest browsers lack", () => {
  const lacked = stylesLackedBy(built(".css").join(""));
  // Phones have no pointer to give a shape.
  expect(lacked.filter((name) => !OPTIONAL_STYLES.includes(name) && !name.startsWith("cursor: "))).toEqual(
    [],
  );
});

test("the scripts need nothing that the oldest browsers lack", () => {
  const lacked = functionsLackedBy(built(".js").join(";"));
  expect(lacked.filter((name) => ![...POLYFILLED, ...OPTIONAL_FUNCTIONS].includes(name))).toEqual([]);
});

test("no class field meets Safari 15's bug; if one does, set it in the constructor", () => {
  expect(built(".js").flatMap(bracketsInFields)).toEqual([]);
});

test("the docs name the oldest browsers", () => {
  const { safari, chrome, firefox } = OLDEST_BROWSERS;
  expect(readFileSync("docs/browsers.md", "utf8")).toContain(
    `Safari ${safari}, Chrome ${chrome} and Firefox ${firefox}`,
  );
});
