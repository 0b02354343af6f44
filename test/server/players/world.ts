// All that can happen to players, done both to a real server and to the model in model.ts.
import { expect } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { addDays, dayOf } from "../../../server/lib/time.ts";
import { endedMatch as storedMatch } from "../../../server/store/room-write.ts";
import { medalFor } from "../../../shared/features/daily/daily.ts";
import { findStage } from "../../../shared/features/ladder/stages.ts";
import { createRandom, nextBelow, shuffled } from "../../../shared/rules/random.ts";
import { MODELLED_PLAYERS } from "../../support/modelled-players.ts";
import { createSite, secretOf } from "../../support/moderated.ts";
import { OPEN_FIELD } from "../../support/pit.ts";
import { CODE, endedMatch, roomWrite } from "../../support/records.ts";
import { attemptStage } from "../../support/stages.ts";
import { Device, type Player } from "./model.ts";

const MEDALS = { bronze: 300, silver: 600, gold: 900 };
const WIN = storedMatch(
  CODE,
  attemptStage(findStage("fruit"), { ...MODELLED_PLAYERS.good, lapses: 0 }, 1).result,
  0,
);

/** A server, five browsers and a room. Each action is done to the server and to the model. */
export async function createWorld(location, seed) {
  const site = await createSite(location);
  const serve = () => site.serve({ limitPerAddress: 0 });
  let server = await serve();
  const random = createRandom(seed);
  const pick = (items) => items[nextBelow(random, items.length || 1)];
  const take = (items) => items.splice(nextBelow(random, items.length || 1), 1)[0];
  const ask = ({ secret }, route, body) => server.ask(route, body, { "snakepit-secret": secret });
  const succeeds = async (request) => {
    const answer = await request;
    expect(answer.error).toBeUndefined();
    return answer;
  };
  const fails = async (request) => expect(String((await request).status)).toMatch(/^4/);

  const devices = ["phone", "laptop", "tablet", "desktop", "spare"].map((name) => new Device(secretOf(name)));
  const everyone = new Set<Player>();
  const living = () => [...everyone].filter((player) => player.now === player && !player.isErased);
  const [codes, keys, claims, unstored] = [[], [], [], []];
  const days = [0, -1, -2].map((ago) => addDays(dayOf(Date.now()), ago));
  for (const day of days) await site.query("addMedals", day, MEDALS);

  // The host is in every match, so that none is given up.
  const room = await server.create({ preset: "arena", settings: { ...OPEN_FIELD, roundMs: 60_000 } });
  const seatHost = () => server.join(room, "Host", { hostToken: room.hostToken });
  let host = await seatHost();
  let entrants = null;
  let matches = 0;
  const openRoom = () => server.registry.find(room.code);
  const standings = async () =>
    (await server.ask(`GET /api/rooms/${room.code}`)).standings.filter(({ name }) => name !== "Host");

  /** A challenge's match is begun under the key that its device has now, and stored at some later step. */
  async function begin(device, fields, count) {
    const { player } = device;
    const key = await site.query("resolveDevice", hashSecret(device.secret), Date.now());
    const score = 1 + nextBelow(random, 1000);
    const match = { ...endedMatch(`m${matches++}`, "Someone", score, { player: key }), ...fields(key) };
    unstored.push({ match, count: () => count(player.now, score) });
  }

  const actions = {
    beginGame: (device) =>
      begin(
        device,
        () => ({}),
        (player, score) => player.addScore("board", score),
      ),
    beginStage: (device) =>
      begin(
        device,
        (player) => ({ ...WIN, id: `m${matches++}`, people: [{ id: "p1", player }] }),
        (player) => player.addAttempts("fruit"),
      ),
    beginDaily(device, _, day = pick(days)) {
      // With another seed its log does not play, and so it is a repeat of no other run.
      const fields = () => ({
        board: null,
        challenge: { kind: "daily", day, late: false },
        log: WIN.log,
        seed: 0,
      });
      return begin(device, fields, (player, score) => player.addScore(day, score));
    },
    async storeMatches() {
      const ended = unstored.splice(0);
      const write = roomWrite(CODE, { ended: ended.map(({ match }) => ({ ...match, endedAt: Date.now() })) });
      await site.database.db.deleteFrom("rooms").where("code", "=", CODE).execute();
      // The answer to a write may be lost, and the write made again.
      for (const _ of "12") expect(await site.query("writeRooms", "other", [write])).toEqual([]);
      for (const { count } of ended) count();
    },
    async shareGhost(device, _, day = pick(days)) {
      const { ghosts } = await ask(device, `GET /api/daily/scores?day=${day}`);
      if (ghosts.own) device.player.links.push({ day, id: ghosts.own.id });
    },

    async startMatch() {
      if (entrants) return;
      const byPlayer = new Map(
        shuffled(random, devices)
          .slice(0, 3)
          .map((device) => [device.player, device]),
      );
      entrants = [];
      for (const [player, { secret }] of byPlayer) {
        const client = await server.join(room, "Guest", { secret });
        entrants.push({ player, client, score: 1 + nextBelow(random, 1_000_000) });
      }
      host.send({ type: "start" });
      await site.until(() => openRoom().phase === "playing");
      for (const { client, score } of entrants)
        openRoom().match.game.snakes.find(({ id }) => id === client.id).score = score;
      // A game is saved again only once it has moved on.
      await site.until(() => openRoom().match.game.elapsedMs >= 300);
    },
    async endMatch() {
      if (!entrants) return;
      const { game } = openRoom().match;
      game.elapsedMs = game.settings.roundMs;
      await site.until(() => !openRoom().inMatch);
      // Two who have been joined meanwhile played one match, with the better result.
      const results = new Map(
        entrants.sort((a, b) => a.score - b.score).map(({ player, score }) => [player.now, score]),
      );
      for (const [player, score] of results) player.addToRow({ matches: 1, score });
      for (const member of openRoom().members.all)
        if (member.id !== host.id) openRoom().handle(member, { type: "leave" });
      entrants = null;
    },
    async restart() {
      await site.during(server.stop());
      server = await serve();
      host = await seatHost();
    },

    async showCode(device) {
      const { code } = await succeeds(ask(device, "POST /api/me/link-code"));
      codes.splice(0, 1, { code, device, player: device.player, until: Date.now() + 600_000 });
    },
    async typeCode(device) {
      const [shown] = codes;
      if (!shown) return;
      const linking = ask(device, "POST /api/me/link", { code: shown.code });
      if (shown.isSpent || shown.player.now.isErased || Date.now() > shown.until) return fails(linking);
      await succeeds(linking);
      shown.isSpent = true;
      device.player.joinTo(shown.player.now);
    },
    async link(device, other) {
      await actions.showCode(other);
      await actions.typeCode(device);
    },
    async saveKey(device) {
      if (keys.length >= 4) return;
      const { id, key } = await succeeds(ask(device, "POST /api/me/keys"));
      keys.push({ id, key, player: device.player });
    },
    async typeKey(device, _, saved = pick(keys)) {
      if (!saved) return;
      const linking = ask(device, "POST /api/me/link", { code: saved.key });
      if (saved.isWithdrawn || saved.player.now.isErased) return fails(linking);
      await succeeds(linking);
      device.player.joinTo(saved.player.now);
    },
    guess: (device) => fails(ask(device, "POST /api/me/link", { code: "ABCD2345" })),
    async carry(device, other) {
      await succeeds(ask(device, "POST /api/progress/carry", { to: other.secret }));
      device.player.joinTo(other.player);
    },

    async claim(device, _, regular = pick(living().filter(({ row }) => row))) {
      if (!regular || regular === device.player) return;
      const row = (await standings()).find(({ score }) => score === regular.row.score);
      const { id } = await succeeds(ask(device, `POST /api/rooms/${room.code}/claims`, { id: row.id }));
      claims.push({ id, asker: device.player, regular });
      await fails(
        server.ask(`POST /api/admin/claims/${id}`, undefined, { authorization: `Bearer ${room.hostToken}` }),
      );
      return id;
    },
    /** An old claim may have lapsed. One that is approved joins the two who were named in it, and nobody else. */
    async approve(_device, _other, claim = take(claims)) {
      if (!claim) return;
      const { status } = await server.admin(`POST /claims/${claim.id}`);
      if (status === 404) return false;
      expect([status, claim.asker.now === claim.asker, claim.asker.isErased]).toEqual([200, true, false]);
      claim.asker.joinTo(claim.regular.now);
      return true;
    },
    async claimAndApprove(device) {
      if (await actions.claim(device)) expect(await actions.approve(null, null, claims.pop())).toBe(true);
    },
    async joinAsOwner(device, other) {
      if (device.player === other.player) return;
      const [from, to] = await Promise.all(
        [device, other].map((each) => succeeds(ask(each, "PATCH /api/me", { name: "Guest" }))),
      );
      await succeeds(server.admin(`POST /players/${from.id}/join`, { to: to.id }));
      device.player.joinTo(other.player);
    },

    async withdraw(device, other) {
      const { id } = (await ask(other, "GET /api/me")).devices.find(({ current }) => current);
      const withdrawing = ask(device, `DELETE /api/me/devices/${id}`);
      const ways = [...devices, ...keys].filter(
        (way) => !way.isWithdrawn && way.player.now === device.player,
      );
      if (device.player !== other.player || ways.length === 1) return fails(withdrawing);
      await succeeds(withdrawing);
      // A code that the device could have seen is of no more use.
      for (const code of codes) code.isSpent ||= code.player.now === device.player;
      other.withdraw();
    },
    async withdrawKey(device, _, saved = pick(keys)) {
      if (!saved) return;
      const withdrawing = ask(device, `DELETE /api/me/devices/${saved.id}`);
      if (saved.isWithdrawn || saved.player.now !== device.player) return fails(withdrawing);
      await succeeds(withdrawing);
      for (const code of codes) code.isSpent ||= code.player.now === device.player;
      saved.isWithdrawn = true;
    },
    async eraseStars(device) {
      await succeeds(ask(device, "DELETE /api/progress"));
      device.player.attempts = {};
    },
    async erase(device) {
      await succeeds(ask(device, "DELETE /api/me"));
      device.player.isErased = true;
    },
  };

  /** Two devices are one player exactly where the model says so. */
  async function checkWhoIsWho() {
    for (const { player } of devices) everyone.add(player);
    const ids = (await Promise.all(devices.map((device) => ask(device, "GET /api/me")))).map(({ id }) => id);
    const players = devices.map(({ player }) => player);
    expect(ids.map((id) => ids.indexOf(id))).toEqual(players.map((player) => players.indexOf(player)));
  }

  const BOARDS = {
    board: "/api/scores?preset=classic",
    ...Object.fromEntries(days.map((day) => [day, `/api/daily/scores?day=${day}`])),
  };
  const scoresIn = (rows) => rows.map(({ score }) => score).sort((a, b) => b - a);

  async function checkOwn(device) {
    const { attempts, bests, row } = device.player;
    const medals = { bronze: 0, silver: 0, gold: 0 };
    for (const medal of days.map((day) => medalFor(bests[day], MEDALS))) if (medal) medals[medal]++;
    const progress = await ask(device, "GET /api/progress");
    expect([progress.stars, progress.stages.fruit?.attempts, progress.medals]).toEqual([
      attempts.fruit ? 3 : 0,
      attempts.fruit,
      medals,
    ]);
    for (const [where, path] of Object.entries(BOARDS))
      expect((await ask(device, `GET ${path}`)).own[0]?.score, where).toBe(bests[where]);
    const { regulars } = await ask(device, `GET /api/rooms/${room.code}/regulars`);
    const own = (await standings()).filter(({ id }) => !regulars.some((other) => other.id === id));
    expect(own).toMatchObject(row ? [row] : []);
  }

  /** Each player has what the model gives them, and the boards and standings have nothing else. */
  async function checkEarnings() {
    await Promise.all([...new Map(devices.map((device) => [device.player, device])).values()].map(checkOwn));
    for (const [where, path] of Object.entries(BOARDS)) {
      const rows = living().flatMap(({ bests }) => (bests[where] ? { score: bests[where] } : []));
      expect(scoresIn((await server.ask(`GET ${path}`)).scores), where).toEqual(scoresIn(rows));
    }
    expect(scoresIn(await standings())).toEqual(scoresIn(living().flatMap(({ row }) => row ?? [])));
    for (const { links, bests } of living())
      for (const { day, id } of links)
        expect((await server.ask(`GET ${BOARDS[day]}&ghost=${id}`)).ghosts.linked?.score).toBe(bests[day]);
  }

  const done = [];
  /** A failure lists the steps that led to it. */
  async function step(name, device = pick(devices), other = pick(devices)) {
    done.push(`${name} ${devices.indexOf(device)} ${devices.indexOf(other)}`);
    try {
      await (name === "check" ? checkEarnings() : actions[name](device, other));
      await checkWhoIsWho();
    } catch (error) {
      error.message += `\nAfter: ${done.join(", ")}`;
      throw error;
    }
  }

  async function giveAllSomething() {
    for (const device of devices)
      for (const begin of [actions.beginDaily, actions.beginGame, actions.beginStage]) await begin(device);
    await step("storeMatches");
  }

  await checkWhoIsWho();
  return { giveAllSomething, devices, step, pick, actions, names: Object.keys(actions) };
}
