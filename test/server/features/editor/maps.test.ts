import { expect, test } from "vitest";
import { storedMaps } from "../../../../server/features/editor/queries.ts";
import { DAY_MS } from "../../../../server/lib/time.ts";
import { MAP_LIMITS } from "../../../../shared/features/editor/maps.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { createSite, secretOf } from "../../../support/moderated.ts";

const OPEN = ".....\n.....\n.....\n.....\n.....";
const WALLED = OPEN.replace(".", "#");

async function serve(location, options) {
  const site = await createSite(location);
  const server = await site.serve(options);
  function device(who) {
    const ask = (route, body) => server.ask(route, body, { "snakepit-secret": secretOf(who) });
    const save = (name, map = OPEN, more = {}) => ask("POST /api/me/maps", { name, map, ...more });
    const maps = async () =>
      Object.fromEntries((await ask("GET /api/me/maps")).maps.map(({ name, map }) => [name, map]));
    return { ask, save, maps };
  }
  return { site, server, device };
}

onBothDatabases((newLocation) => {
  test("maps are saved by name, joined with their player, and lose a removed name; none outlasts an erasure", async () => {
    const { site, device } = await serve(await newLocation());
    const [phone, laptop, stranger] = ["phone", "laptop", "stranger"].map(device);
    await phone.save("Den", WALLED);
    await phone.save(" den ", `Title\r\n\r\n${OPEN}\r\n`);
    await phone.save("Same");
    await phone.save("Same", OPEN, { replace: false });
    const { maps } = await phone.save("Same", WALLED, { replace: false });
    expect(await phone.maps()).toEqual({ Den: OPEN, Same: OPEN, "Same 2": WALLED });

    const route = `DELETE /api/me/maps/${maps.find(({ name }) => name === "Same 2").id}`;
    expect([(await stranger.ask(route)).status, await stranger.maps()]).toEqual([404, {}]);
    expect((await phone.ask(route)).maps).toHaveLength(2);

    await laptop.save("Den", WALLED);
    await laptop.save("Same");
    await phone.ask("POST /api/me/link", { code: (await laptop.ask("POST /api/me/link-code")).code });
    const joined = await phone.maps();
    expect(Object.keys(joined).sort()).toEqual(["Den", "Den 2", "Same"]);
    expect([joined.Den, joined["Den 2"]].sort()).toEqual([WALLED, OPEN].sort());
    expect(await laptop.maps()).toEqual(joined);
    expect((await phone.ask("GET /api/me/data")).kept.maps).toHaveLength(3);

    await site.query("removeName", "Same");
    const rows = () => site.database.db.selectFrom("maps").select(["label", "payer"]).execute();
    expect(JSON.stringify(await rows())).not.toContain("Same");
    expect((await phone.maps()).Removed).toBe(OPEN);

    await phone.ask("DELETE /api/me");
    expect(await rows()).toEqual([]);
  });
});

test("a bad or surplus map is refused with its cause, and a full list can still be changed", async () => {
  const ann = (await serve()).device("Ann");
  expect((await ann.save("Den", ".....\n..?..")).error.message).toContain("Line 2, column 3");
  expect((await ann.save("\u200B")).error.message).toBe("Type a name first.");
  for (let count = 0; count < MAP_LIMITS.perPlayer; count++) await ann.save(`Map ${count}`);
  expect((await ann.save("One more")).error.code).toBe("not-allowed");
  expect((await ann.save("Map 0", WALLED)).maps).toHaveLength(MAP_LIMITS.perPlayer);
});

test("a map stays for as long as its player comes back", async () => {
  const { site, device } = await serve();
  const [ann, bo] = ["Ann", "Bo"].map(device);
  await Promise.all([ann.save("Ann's"), bo.save("Bo's")]);
  const now = Date.now();
  await site.database.write((trx) =>
    trx
      .updateTable("maps")
      .set({ used_at: now - 400 * DAY_MS })
      .execute(),
  );
  await ann.maps();
  await storedMaps.prune(site.database, now, now - 365 * DAY_MS);
  expect([await ann.maps(), await bo.maps()]).toEqual([{ "Ann's": OPEN }, {}]);
});

test("a classroom stores no typed name", async () => {
  const { site, device } = await serve(undefined, { classroom: true });
  const { maps } = await device("Ann").save("Typed");
  expect(maps).toHaveLength(1);
  expect(
    JSON.stringify([maps, await site.database.db.selectFrom("maps").selectAll().execute()]),
  ).not.toContain("Typed");
});
