import { expect, onTestFinished, test } from "vitest";
import { storedPrograms } from "../../../../server/features/workshop/programs/queries.ts";
import { DAY_MS } from "../../../../server/lib/time.ts";
import { KEPT_LIMITS } from "../../../../shared/features/workshop/kept.ts";
import { MAX_SOURCE_LENGTH } from "../../../../shared/features/workshop/program.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { createSite, from, secretOf } from "../../../support/moderated.ts";

const code = { at: 1, name: "", language: "python", source: "pass" };
const program = (id, more = {}) => ({ ...code, kind: "program", id, name: id, isRemoved: false, ...more });
const version = (id, of, more = {}) => ({ ...code, kind: "version", id, program: of, number: 1, ...more });
const lesson = (id) => ({ kind: "lesson", id, at: 1 });

function limit(limits) {
  const before = { ...KEPT_LIMITS };
  Object.assign(KEPT_LIMITS, limits);
  onTestFinished(() => void Object.assign(KEPT_LIMITS, before));
}

async function serve(location?) {
  const site = await createSite(location);
  const server = await site.serve();
  function device(who, address = "10.0.0.1") {
    const ask = (route, body?) =>
      server.ask(route, body, { "snakepit-secret": secretOf(who), ...from(address) });
    let count = 0;
    const send = async (id, item, history = [[who, ++count]], player?) =>
      ask("POST /api/me/workshop", {
        player: player ?? (await ask("GET /api/me")).id,
        change: { id, item, history },
      });
    const items = async () => (await ask("GET /api/me/workshop")).changes.map(({ item }) => item);
    const ids = async () => (await items()).map(({ id }) => id).sort();
    return { ask, send, put: (item, history?) => send(item.id, item, history), items, ids };
  }
  const rows = () => site.database.db.selectFrom("workshop_items").selectAll().execute();
  return { site, server, device, rows };
}

onBothDatabases((newLocation) => {
  test("work is its player's alone, is joined with theirs, loses a removed name, and goes with an erasure", async () => {
    const { site, server, device, rows } = await serve(await newLocation());
    const [phone, laptop, stranger] = ["phone", "laptop", "stranger"].map((who) => device(who));
    const odd = program("odd", {
      name: "a\0\ud800",
      source: "\0 \udc00\ud800 🐍 '; --\r\n\t".padEnd(MAX_SOURCE_LENGTH, "\0"),
    });
    for (const item of [odd, version("v", "odd"), lesson("walls")]) await phone.put(item);
    for (const item of [program("Rude"), lesson("walls"), lesson("food")]) await laptop.put(item);
    expect(await phone.items()).toContainEqual(odd);

    await stranger.send("odd", null, [["phone", 99]]);
    expect(await stranger.ids()).toEqual([]);
    expect((await server.ask("GET /api/me/workshop")).status).toBe(400);
    const { id: phoneId } = await phone.ask("GET /api/me");
    expect((await stranger.send("x", program("x"), undefined, phoneId)).error.code).toBe("not-allowed");

    await phone.ask("POST /api/me/link", { code: (await laptop.ask("POST /api/me/link-code")).code });
    await phone.send("late", program("late"), undefined, phoneId);
    expect(await laptop.ids()).toEqual(["Rude", "food", "late", "odd", "v", "walls"]);
    const { programs, versions, lessons } = (await phone.ask("GET /api/me/data")).kept;
    expect(new Set([...programs, ...versions, ...lessons])).toEqual(new Set(await laptop.items()));

    await site.query("removeName", "Rude");
    expect(await laptop.items()).toContainEqual(program("Rude", { name: "Removed" }));
    expect(await laptop.items()).toContainEqual(odd);
    await phone.send("odd", null);
    expect(await laptop.ids()).toEqual(["Rude", "food", "late", "walls"]);

    await phone.ask("DELETE /api/me");
    expect((await phone.send("x", program("x"), undefined, phoneId)).error.code).toBe("not-allowed");
    expect(await rows()).toEqual([]);
  });

  test("of changes that are made at once, one is taken, and neither an old nor a blind one replaces it", async () => {
    const ann = (await serve(await newLocation())).device("ann");
    await ann.put(program("p"), [["a", 1]]);
    const write = (writer, count = 1) =>
      ann.put(program("p", { source: writer + count }), [
        ["a", 1],
        [writer, count],
      ]);
    const receipts = await Promise.all(["b", "c", "d"].map((writer) => write(writer, 2)));
    expect(receipts.filter(({ held }) => held === null)).toHaveLength(1);
    const [kept] = await ann.items();
    expect((await write(kept.source[0], 1)).held.item).toEqual(kept);
    expect((await ann.send("p", null, [["a", 2]])).held.item).toEqual(kept);
    expect(await ann.items()).toEqual([kept]);
  });

  test("a full workshop gives up unnamed versions, then takes nothing new, but can still be worked on", async () => {
    const ann = (await serve(await newLocation())).device("ann");
    limit({ bytesPerPlayer: 35_000 });
    const big = { source: "#".repeat(10_000) };
    await ann.put(version("named", "p", { ...big, name: "Good" }));
    for (const item of [version("plain", "p", big), program("p", big), program("q", big)])
      await ann.put(item);
    expect((await ann.put(program("r", big))).error.message).toContain("Your workshop is full");
    expect((await ann.put(program("p", { source: "#".repeat(30_000) }))).held).toBeNull();
    expect(await ann.ids()).toEqual(["named", "p", "q"]);
  });

  test("unused work goes, and a full server takes from the address that holds most", async () => {
    const { site, device } = await serve(await newLocation());
    const [ann, gone, hog] = [device("ann"), device("gone"), device("hog", "10.0.0.2")];
    await Promise.all([ann.put(version("v", "p")), gone.put(program("p"))]);
    const now = Date.now();
    await site.database.write((trx) =>
      trx
        .updateTable("workshop_items")
        .set({ used_at: now - 400 * DAY_MS })
        .execute(),
    );
    await ann.items();
    for (const id of "abcd") await hog.put(program(id, { source: "#".repeat(10_000) }));
    limit({ bytes: 25_000 });
    await storedPrograms.prune(site.database, now, now - 365 * DAY_MS);
    expect([await ann.ids(), await gone.ids(), (await hog.ids()).length]).toEqual([["v"], [], 2]);
  });
});

test("a bad change is refused with its cause, and a damaged row harms only itself", async () => {
  const { site, device } = await serve();
  const ann = device("ann");
  const causeOf = async (sent) => (await sent).error.message;
  expect(await causeOf(ann.put(program("p", { source: "#".repeat(MAX_SOURCE_LENGTH + 1) })))).toContain(
    "at most 30000",
  );
  expect(await causeOf(ann.put(program("p", { language: "cobol" })))).toContain("language");
  expect(await causeOf(ann.put(program("p\0")))).toContain("id");
  expect(await causeOf(ann.send("q", program("p")))).toContain("another id");

  for (const id of "pq") await ann.put(program(id));
  await site.database.write((trx) =>
    trx.updateTable("workshop_items").set({ content: "{" }).where("id", "=", "p").execute(),
  );
  expect(await ann.ids()).toEqual(["q"]);
});
