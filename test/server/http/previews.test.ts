// What a chat's crawler gets from a link.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { PICTURE_SIZE, previewTags, SITE_PREVIEW } from "../../../server/http/previews.ts";
import { addDays, dayOf } from "../../../server/lib/time.ts";
import { createSite as siteAt } from "../../../server/site/site.ts";
import { roomNameFor } from "../../../shared/friendly-names.ts";
import { PRESET_IDS } from "../../../shared/rules/presets.ts";
import { createSite } from "../../support/moderated.ts";
import { OPEN_FIELD } from "../../support/pit.ts";

const tagsIn = (html) =>
  Object.fromEntries(
    Array.from(html.matchAll(/<meta \w+="(?:og|twitter):([\w:]+)" content="(.*)">/g), (found) =>
      found.slice(1),
    ),
  );

async function crawl(url, headers = {}) {
  const [response] = await once(get(url, { headers }), "response");
  expect([response.statusCode, response.headers["cache-control"]]).toEqual([200, "no-cache"]);
  return tagsIn(await text(response));
}

test.each([...PRESET_IDS, "snakepit", "cup", "daily", "club"])(
  "%s has its picture, which test/support/preview-pictures.ts draws",
  (name) => {
    const png = readFileSync(`client/public/previews/${name}.png`);
    expect({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) }).toEqual(PICTURE_SIZE);
    // Some chats pass over a larger one.
    expect(png.length).toBeLessThan(300_000);
  },
);

test("a room unfurls with its game and nobody's name, a locked one with less, and a closed one stays closed", async () => {
  const site = await createSite();
  const server = await site.serve();
  const room = await server.create({ name: "The den", preset: "turf" });
  const host = await server.join(room, "Zebedee", { hostToken: room.hostToken });
  const link = server.base + room.url;
  const tags = await crawl(link);
  expect(tags).toMatchObject({
    card: "summary_large_image",
    title: `Join The den · room ${room.code}`,
    description: expect.stringContaining("Turf"),
    url: link,
    image: `${server.base}/previews/turf.png`,
  });
  expect(JSON.stringify(tags)).not.toContain("Zebedee");
  expect(Object.fromEntries((await fetch(tags.image)).headers)).toMatchObject({
    "content-type": "image/png",
    "cache-control": "public, max-age=604800",
    "cross-origin-resource-policy": "cross-origin",
  });

  host.send({ type: "configure", locked: true });
  await host.next("room", ({ room }) => room.locked);
  await site.during(server.stop());
  const next = await site.serve();
  next.registry.closeAll();
  const rows = () => site.database.db.selectFrom("rooms").selectAll().execute();
  const before = await rows();
  expect(await crawl(next.base + room.url)).toMatchObject({
    title: `The den · room ${room.code}`,
    description: "This room is locked.",
    image: `${next.base}/previews/snakepit.png`,
  });
  expect((await crawl(`${next.base}/club/${room.code}`)).title).toBe("The club · The den");
  for (const path of [
    "/r/CFHK12",
    "/club/CFHK12",
    "/cup/none",
    "/replay/none",
    "/daily?day=2999-01-01",
    "/daily?day=x",
  ])
    expect((await crawl(next.base + path)).title).toBe("Snakepit");
  expect(next.registry.rooms).toEqual([]);
  expect(await rows()).toEqual(before);
});

test("a cup and its replay unfurl without their room's code, and without a name that has been removed", async () => {
  const site = await createSite();
  const server = await site.serve();
  const room = await server.create({ name: roomNameFor("Zebedee") });
  const host = await server.join(room, "Zebedee", { hostToken: room.hostToken });
  host.send({ type: "cup", games: [{ preset: "arena", settings: { ...OPEN_FIELD, roundMs: 3000 } }] });
  await host.next("room", ({ room }) => room.cup);
  expect((await crawl(server.base + room.url)).image).toMatch(/cup\.png$/);
  const live = server.registry.find(room.code);
  await site.until(() => live.describe().champions.length > 0 && live.describe().lastMatch.saved);
  const { cup, lastMatch } = live.describe();

  const both = () =>
    Promise.all([`/cup/${cup.id}`, `/replay/${lastMatch.id}`].map((path) => crawl(server.base + path)));
  const tags = await both();
  expect(tags.map(({ title }) => title)).toEqual([
    expect.stringMatching(/^Zebedee won the cup · Zebedee.+ pit$/),
    "Watch a match of Arena",
  ]);
  expect(JSON.stringify(tags)).not.toContain(room.code);
  await site.during(server.admin("POST /names", { name: "Zebedee", verdict: "barred" }));
  expect(JSON.stringify([await both(), await crawl(server.base + room.url)])).not.toContain("Zebedee");
});

test("the daily has a date only in a link that has one", async () => {
  const { base } = await (await createSite()).serve();
  const day = addDays(dayOf(Date.now()), -1);
  expect(await crawl(`${base}/daily`)).toMatchObject({
    title: "Snakepit’s daily challenge",
    image: `${base}/previews/daily.png`,
  });
  expect(await crawl(`${base}/daily?day=${day}&ghost=gone`)).toMatchObject({
    title: expect.stringMatching(`· ${Number(day.slice(8))} \\w+ ${day.slice(0, 4)}$`),
    url: `${base}/daily?day=${day}&amp;ghost=gone`,
  });
});

const PROXIED = { "x-forwarded-host": "pit.example", "x-forwarded-proto": "https", host: "inner:3000" };

test.each([
  [
    { publicUrl: "https://pit.example/snake" },
    "/snake",
    { host: "forged.example" },
    "https://pit.example/snake",
  ],
  [{ publicUrl: "https://pit.example/snake" }, "", {}, "https://pit.example/snake"],
  [{ basePath: "/snake" }, "/snake", PROXIED, "https://pit.example/snake"],
  [{ trustProxy: [] }, "", { host: "lan:3000", "x-forwarded-host": "forged.example" }, "http://lan:3000"],
  [{}, "", { host: 'a"><script>' }, null],
  [{}, "", { host: "user@forged.example/x" }, null],
])("addresses are absolute, or left out: %j at %j with %j", async (options, mount, headers, root) => {
  const server = await (await createSite()).serve(options);
  const { url, image } = await crawl(`${new URL(server.base).origin}${mount}/scores`, headers);
  expect([url, image]).toEqual(
    root ? [`${root}/scores`, `${root}/previews/snakepit.png`] : [undefined, undefined],
  );
});

test("under --share, addresses are those of the tunnel that is open now", () => {
  const site = siteAt({ basePath: "/snake" });
  site.tunnel = { state: "open", source: "127.0.0.1", url: "https://words.example" };
  const request = { url: "/snake/daily", server: { prefix: "/snake" }, raw: { headers: { host: "other" } } };
  expect(tagsIn(previewTags(SITE_PREVIEW, request, site))).toMatchObject({
    url: "https://words.example/snake/daily",
    image: "https://words.example/snake/previews/snakepit.png",
  });
});
