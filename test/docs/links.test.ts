import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PAGES = ["README.md", "CONTRIBUTING.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith(".md"),
);
const SOURCE_FILE = /(?<=`)(?:shared|server|client|build|test)\/[\w./-]+\.\w+(?=`)/g;
const LINK = /(?<=\]\()(?!https?:)[^)#]+/g;

test.each(PAGES)("every file that %s names or links to exists", (page) => {
  const text = readFileSync(page, "utf8");
  const linked = (text.match(LINK) ?? []).map((path) => join(dirname(page), path));
  expect([...(text.match(SOURCE_FILE) ?? []), ...linked].filter((path) => !existsSync(path))).toEqual([]);
});

const LINK_TO_HEADING = /\]\((?!https?:)([^)#]*)#([^)]+)\)/g;

const anchorsOf = (page) =>
  readFileSync(page, "utf8")
    .match(/(?<=^#+ ).+/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );

test.each(PAGES)("every heading that %s links to exists", (page) => {
  const broken = [...readFileSync(page, "utf8").matchAll(LINK_TO_HEADING)].filter(
    ([, path, anchor]) => !anchorsOf(path ? join(dirname(page), path) : page).includes(anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
