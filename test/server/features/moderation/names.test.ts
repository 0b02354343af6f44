import { describe, expect, test } from "vitest";
import { NamePolicy } from "../../../../server/features/moderation/name-policy.ts";
import { friendlyName } from "../../../../shared/friendly-names.ts";
import { CHARACTERS } from "../../../../shared/rules/setting-values.ts";
import { annAndBo, createSite } from "../../../support/moderated.ts";
import { CODE, endedMatch, roomWrite } from "../../../support/records.ts";

const HIDDEN = "(name hidden)";

/** A server with a score for each name, best first. Returns the names that its board shows. */
async function boardOf(names, options) {
  const site = await createSite();
  const ended = names.map((name, index) => endedMatch(`m${index}`, name, 100 - index));
  await site.query("writeRooms", "a node", [roomWrite(CODE, { ended })]);
  const { scores } = await (await site.serve(options)).ask("GET /api/scores?preset=classic");
  return scores.map(({ name }) => name);
}

describe("the word filter", () => {
  const policy = new NamePolicy({});
  const isHidden = (name) => policy.hides(name, true);

  async function listWithRudeRoom(options) {
    const server = await (await createSite()).serve(options);
    const room = await server.create({ name: "Shithead’s pit", listed: true });
    const { answer } = await server.join(room, "Shithead");
    await server.join(room, "Ann");
    return { inside: answer.room, listed: (await server.ask("GET /api/rooms")).rooms[0] };
  }

  test("hides names in the public list, and inside a listed room", async () => {
    const { inside, listed } = await listWithRudeRoom({});
    expect(listed).toMatchObject({ name: HIDDEN, players: [{ name: HIDDEN }, { name: "Ann" }] });
    expect(JSON.stringify(listed)).not.toMatch(/shit/i);
    expect(JSON.stringify(inside)).not.toMatch(/shit/i);
  });

  test("hides names on the score boards", async () => {
    expect(await boardOf(["Shithead", "Ann"], {})).toEqual([HIDDEN, "Ann"]);
  });

  test("can be switched off", async () => {
    expect((await listWithRudeRoom({ wordFilter: false })).listed.name).toBe("Shithead’s pit");
    expect(await boardOf(["Shithead"], { wordFilter: false })).toEqual(["Shithead"]);
  });

  test("sees through capitals, repeats, digits and look-alike letters", () => {
    expect(
      [
        "SHIT",
        "fuuuck",
        "sh1t",
        "ｆｕｃｋ",
        "Hitler",
        "KKK",
        "kkk",
        "f u c k",
        "F.U.C.K",
        "bullshit",
        "anal",
        "fuk",
        ...[
          "fu ck",
          "c/u/n/t",
          "s h 1 t",
          "Hit ler",
          "nig_ger",
          "K K K",
          "wetback",
          "Rishit shit",
          "ashithead",
        ],
      ].filter((name) => !isHidden(name)),
    ).toEqual([]);
  });

  test.each([
    ["what the fuck, Harshit", "what the *** Harshit"],
    ["oh f u c k off", "oh *** off"],
    ["oh sh it, a wall", "oh ***, a wall"],
    ["3 2 1 go, it's hit the wall", "3 2 1 go, it's hit the wall"],
    ["kkk boa", "kkk boa"],
  ])("shows the line %j as %j", (line, shown) => {
    expect(policy.showChat(line, true)).toBe(shown);
  });

  test("passes innocent names, and all that the game itself gives", () => {
    const generated = Array.from({ length: 144 }, (_, index) => {
      const picks = [index % 12, Math.floor(index / 12)];
      return friendlyName(() => picks.pop());
    });
    const innocent = ["Scunthorpe", "Cassandra", "Class 5b", "Assassin", "Sussex", "Hancock", "Zoë", "小明"];
    const given = [
      "Harshit",
      "Rakshit",
      "Annalena",
      "Analía",
      "Manal",
      "Anushka",
      "Fukuda",
      "Arsène",
      "Fu Wei",
      "Nazia",
      "J R R",
      ...[
        "Rishit",
        "Shittu",
        "Fukiko",
        "Semenya",
        "Kikelomo",
        "Somporn",
        "Fagner",
        "Spicer",
        "Cooney",
        "Pedro",
      ],
      ...[
        "Tran Ny",
        "Ana L",
        "Yamashita",
        "Phúc",
        "Shakuntala",
        "Nigora",
        "Assunta",
        "Van Dijk",
        "Con Nguyen",
      ],
    ];
    const names = [...innocent, ...given, ...generated, ...CHARACTERS, "Public pit", "Snakepit", "Removed"];
    expect(names.flatMap((name) => [name, `${name}’s pit`, `${name} 2`]).filter(isHidden)).toEqual([]);
  });
});

describe("a classroom", () => {
  const classroom = () => annAndBo(undefined, { classroom: true });
  const nameOf = ({ id, answer }) => answer.room.players.find((player) => player.id === id).name;

  test("gives a generated name to someone who has no secret, too", async () => {
    const { server, room } = await classroom();
    expect(nameOf(await server.join(room, "Zippy Boa rude", { secret: undefined }))).toMatch(
      /^\w+ \w+ \d\d$/,
    );
  });

  test("takes no name from someone who comes back to their seat", async () => {
    const { server, room, ann, bo } = await classroom();
    bo.socket.close();
    await ann.next("room", ({ room }) => room.players[1]?.away);
    const back = await server.join(room, "Bo");
    expect(back.id).toBe(bo.id);
    expect(nameOf(back)).toBe(nameOf(bo));
  });

  test("names a room only after a generated name, and never lists it", async () => {
    const { server, ann } = await classroom();
    expect(await server.create({ name: "Rude", listed: true })).toMatchObject({
      name: "Snakepit",
      listed: false,
    });
    expect((await server.create({ name: "Sly Asp’s pit" })).name).toBe("Sly Asp’s pit");
    ann.send({ type: "configure", name: "Rude’s pit", listed: true, locked: true });
    const { room } = await ann.next("room", ({ room }) => room.locked);
    expect(room).toMatchObject({ name: "Snakepit", listed: false });
    expect(await server.ask("POST /api/public-room")).toMatchObject({ error: { code: "not-allowed" } });
  });

  test("lets a party's first phone pick a game", async () => {
    const server = await (await createSite()).serve({ classroom: true });
    const room = await server.create({ attended: true });
    await server.join(room, "Screen", { role: "spectator", screen: true, hostToken: room.hostToken });
    const phone = await server.join(room, "Phone");
    phone.send({ type: "configure", preset: "teams" });
    expect((await phone.next("room", ({ room }) => room.preset === "teams")).room.listed).toBe(false);
  });

  test("does not list a room that was listed before", async () => {
    const site = await createSite();
    const before = await site.serve();
    const { code } = await before.create({ listed: true });
    await before.stop();
    const { ask } = await site.serve({ classroom: true });
    expect((await ask(`GET /api/rooms/${code}`)).status).toBe(200);
    expect((await ask("GET /api/rooms")).rooms).toEqual([]);
  });

  test("refuses chat, and passes on phrases and emotes with nothing added", async () => {
    const { ann, bo } = await classroom();
    expect(bo.answer.room).toMatchObject({ chat: false, phrases: true });
    bo.send({ type: "chat", text: "Rude" });
    expect((await bo.next("error")).code).toBe("not-allowed");
    bo.send({ type: "phrase", phrase: "Rude" });
    expect((await bo.next("error")).code).toBe("bad-message");
    bo.send({ type: "phrase", phrase: "hello", text: "Rude" });
    bo.send({ type: "emote", emote: "wave", text: "Rude" });
    const speaker = { id: bo.id, name: nameOf(bo) };
    expect(await ann.next("chat")).toEqual({ type: "chat", ...speaker, text: "Hello!", phrase: "hello" });
    expect(await ann.next("emote")).toEqual({ type: "emote", ...speaker, emote: "wave" });
  });

  test("carries no words in a map's title or a computer snake's name", async () => {
    const { server, ann, bo } = await classroom();
    const rows = Array(20).fill(".".repeat(20)).join("\n");
    const map = `Rude words\n${rows}`;
    expect((await server.create({ settings: { map } })).settings.map).toBe(rows);
    ann.send({ type: "configure", settings: { map } });
    expect((await bo.next("room", ({ room }) => room.settings.map)).room.settings.map).toBe(rows);
    ann.send({ type: "configure", settings: { characters: [{ name: "Rude", level: null }] } });
    expect((await ann.next("error")).code).toBe("bad-settings");
  });

  test("shows only generated names on the score boards", async () => {
    expect(await boardOf(["Ann", "Sly Asp 2"], { classroom: true })).toEqual([HIDDEN, "Sly Asp 2"]);
  });

  test("tells the page what it is", async () => {
    const site = await createSite();
    const pageOf = async (options) => (await fetch((await site.serve(options)).base)).text();
    expect(await pageOf({ classroom: true })).toContain("snakepit-classroom");
    expect(await pageOf({})).not.toContain("snakepit-classroom");
  });
});

test("with chat turned off, phrases are off too", async () => {
  const { bo } = await annAndBo(undefined, { chat: false });
  expect(bo.answer.room.phrases).toBe(false);
  bo.send({ type: "phrase", phrase: "hello" });
  expect((await bo.next("error")).code).toBe("not-allowed");
});
