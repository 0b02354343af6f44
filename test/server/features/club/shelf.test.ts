import { describe, expect, test, vi } from "vitest";
import { csvOf } from "../../../../server/features/cup/csv.ts";
import { withNames } from "../../../../server/lib/names.ts";
import { parseRoom } from "../../../../server/rooms/saved.ts";
import { replacing } from "../../../../server/store/renaming.ts";
import { SHELF_LIMITS } from "../../../../shared/features/club/shelf.ts";
import { isFriendlyName } from "../../../../shared/friendly-names.ts";
import { MAPS } from "../../../../shared/rules/maps.ts";
import { PRESET_IDS, PRESETS } from "../../../../shared/rules/presets.ts";
import { createPit, person } from "../../../support/pit.ts";

const floor = (side) => Array(side).fill(".".repeat(side)).join("\n");
const FRIDAY = { map: MAPS.Courtyard, tickMs: 90, foodCount: 11 };

function lobby(setup = {}, options = {}) {
  const pit = createPit(1, undefined, options);
  const room = pit.registry.create({
    preset: "arena",
    ...setup,
    settings: { autoStart: false, ...setup.settings },
  });
  const host = pit.join(room, { ...person("Ann"), hostToken: room.hostToken });
  /** Returns the code of the error that the message brings, if it brings one. */
  function send(message, peer = host) {
    peer.messages = peer.messages.filter(({ type }) => type !== "error");
    peer.send(message);
    pit.clock.advance(200);
    return peer.last("error")?.code;
  }
  const configure = (change) => send({ type: "configure", ...change });
  const shelve = (name, more = {}) => send({ type: "shelve", name, ...more });
  const lookAt = (preset) => configure({ preset, keepLineUp: true, resume: true });
  const names = () => room.describe().shelf.map(({ name }) => name);
  return { pit, room, host, send, configure, shelve, lookAt, names };
}

/** Opens a room again from its stored JSON, as `edit` has left it. */
function reopen(pit, room, edit) {
  room.close(1006, "restart");
  const stored = edit(JSON.parse(JSON.stringify(room.save())));
  return pit.registry.open({ room: parseRoom(JSON.stringify(stored)), running: null });
}

describe("the shelf", () => {
  test("a game comes back whole after other games and a restart, under its name", () => {
    const { pit, room, host, configure, shelve } = lobby({ settings: { ...FRIDAY, bots: 2 } });
    const { settings } = room.setup;
    shelve("  Friday ");
    expect(host.room).toMatchObject({ shelved: { name: "Friday" }, rulesChanged: false });
    configure({ preset: "duel" });
    expect(host.room.shelved).toBeNull();
    expect(host.room.shelf).toEqual([{ name: "Friday", preset: "arena" }]);

    const again = pit.restart(room);
    pit
      .join(again, { ...person("Ann"), hostToken: room.hostToken })
      .send({ type: "configure", shelved: "friday" });
    expect(again.describe()).toMatchObject({ preset: "arena", settings, shelved: { name: "Friday" } });
  });

  test("its seats do not follow the room into the next game", () => {
    const { room, configure, shelve, lookAt } = lobby({ preset: "duel" });
    shelve("Pair");
    configure({ shelved: "Pair" });
    lookAt("frenzy");
    expect(room.setup.settings.maxPlayers).toBe(PRESETS.frenzy.settings.maxPlayers);
  });

  test("a name in use is replaced and stored, unless the message says not to", () => {
    const { room, configure, shelve, names } = lobby();
    shelve("Friday");
    const changed = vi.fn();
    room.events.on("changed", changed);
    configure({ preset: "duel" });
    changed.mockClear();
    shelve("FRIDAY", { game: { preset: "arena", settings: FRIDAY } });
    expect(changed).toHaveBeenCalled();
    shelve("Friday", { replace: false });
    expect(names()).toEqual(["Friday", "Friday 2"]);
    configure({ shelved: "Friday" });
    expect(room.setup.settings).toMatchObject(FRIDAY);
  });

  test("what is refused changes nothing", () => {
    const { pit, room, send, configure, shelve, names } = lobby();
    shelve("Friday");
    const guest = pit.join(room, person("Bo"));
    const before = structuredClone(room.save().kept);
    expect(send({ type: "shelve", name: "Mine" }, guest)).toBe("not-host");
    expect(send({ type: "unshelve", name: "Friday" }, guest)).toBe("not-host");
    expect(send({ type: "configure", shelved: "Friday" }, guest)).toBe("not-host");
    expect(shelve("\u200B ")).toBe("bad-message");
    expect(shelve("Friday", { game: { preset: "duel", settings: { bots: 9 } } })).toBe("bad-settings");
    expect(configure({ shelved: "Monday" })).toBe("not-found");
    expect(configure({ shelved: "Friday", preset: "duel" })).toBe("bad-message");
    send({ type: "start" });
    expect(configure({ shelved: "Friday" })).toBe("not-allowed");
    expect(room.save().kept).toEqual(before);
    send({ type: "unshelve", name: "Friday" });
    expect([names(), room.describe().shelved]).toEqual([[], null]);
  });

  test("someone who only stands in for the host can add a game, and destroy none", () => {
    const { pit, room, host, send, shelve, names } = lobby();
    shelve("Friday");
    const guest = pit.join(room, person("Bo"));
    host.send({ type: "leave" });
    expect(send({ type: "shelve", name: "Friday" }, guest)).toBe("not-host");
    expect(send({ type: "unshelve", name: "Friday" }, guest)).toBe("not-host");
    send({ type: "shelve", name: "Bo's" }, guest);
    expect(names()).toEqual(["Friday", "Bo's"]);
  });

  test("it is bounded in count and in size", () => {
    const { shelve, names } = lobby();
    const large = { game: { preset: "arena", settings: { map: floor(200) } } };
    expect(["A", "B", "C"].map((name) => shelve(name, large))).toEqual([undefined, undefined, "not-allowed"]);
    while (names().length < SHELF_LIMITS.games) expect(shelve(`Game ${names().length}`)).toBeUndefined();
    expect(shelve("One more")).toBe("not-allowed");
    expect(shelve("A")).toBeUndefined();
  });

  test("games from older rules are upgraded as the room opens", () => {
    const { pit, room, configure, shelve } = lobby();
    shelve("Friday");
    configure({ preset: "duel", settings: { tickMs: 90 } });
    const { shelf } = reopen(pit, room, (stored) => {
      const { games, drafts } = Object.assign(stored.kept.shelf, { rules: 4 });
      for (const { settings } of [...games, ...drafts]) delete settings.turf;
      return stored;
    }).save().kept;
    expect([...shelf.games, ...shelf.drafts].map(({ settings }) => settings.turf)).toEqual([false, false]);
  });
});

describe("names on the shelf", () => {
  test("a public room hides rude ones, and each can still be picked", () => {
    const { room, configure, shelve, names } = lobby();
    shelve("fuck");
    shelve("shit", { game: { preset: "duel" } });
    configure({ listed: true });
    expect(names()).toEqual(["(name hidden)", "(name hidden) 2"]);
    configure({ shelved: "(name hidden) 2" });
    expect(room.describe()).toMatchObject({ preset: "duel", shelved: { name: "(name hidden) 2" } });
  });

  test("a removed one is gone from the stored room, and its game stays", () => {
    const { pit, room, shelve } = lobby();
    shelve("Nasty");
    shelve("Nasty 2");
    const again = reopen(pit, room, (stored) => withNames(stored, replacing(["Nasty"])));
    expect(JSON.stringify(again.save())).not.toContain("Nasty");
    expect(again.describe().shelf.map(({ name }) => name)).toEqual(["Removed", "Removed 2"]);
  });

  test("a classroom keeps nothing that was typed", () => {
    const { room, configure, shelve, names } = lobby({}, { classroom: true, query: async () => "Sly Boa" });
    shelve("Typed by Ann");
    expect(isFriendlyName(names()[0].replace(/ \d+$/, ""))).toBe(true);
    expect(JSON.stringify(room.save())).not.toContain("Typed");
    expect([configure({ shelved: "Typed by Ann" }), configure({ shelved: names()[0] })]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe("looking at another game", () => {
  test("loses no setting or map, even through a restart", () => {
    const { pit, room, configure, lookAt } = lobby({ settings: { map: FRIDAY.map } });
    configure({ settings: FRIDAY });
    const { settings } = room.setup;
    for (const preset of PRESET_IDS.toReversed()) expect(lookAt(preset)).toBeUndefined();
    lookAt("duel");
    expect(room.describe()).toMatchObject({ drafts: ["arena"], rulesChanged: false });

    const again = pit.restart(room);
    const host = pit.join(again, { ...person("Ann"), hostToken: room.hostToken });
    host.send({ type: "configure", preset: "arena", keepLineUp: true, resume: true });
    expect(again.describe()).toMatchObject({ settings, rulesChanged: true });
  });

  test("keeps the settings that the room was made with", () => {
    const { room, lookAt } = lobby({ settings: FRIDAY });
    lookAt("duel");
    lookAt("arena");
    expect(room.setup.settings).toMatchObject(FRIDAY);
  });

  test("a preset without `resume` has its standard rules, from then on", () => {
    const { room, configure, lookAt } = lobby({ settings: FRIDAY });
    configure({ preset: "arena" });
    expect(room.setup.settings).toEqual(PRESETS.arena.settings);
    lookAt("duel");
    lookAt("arena");
    expect(room.setup.settings).toEqual(PRESETS.arena.settings);
  });

  test("a game comes back even if the seats that were chosen since do not fit it", () => {
    const { room, configure, lookAt } = lobby({ settings: { map: floor(8), maxPlayers: 3, bots: 1 } });
    lookAt("frenzy");
    configure({ settings: { maxPlayers: 20 } });
    expect(lookAt("arena")).toBeUndefined();
    expect(room.setup.settings).toMatchObject({ map: floor(8), maxPlayers: 3 });
  });

  test("changes to a shelved game wait beside it, and leave it and its preset alone", () => {
    const { room, configure, shelve, lookAt } = lobby({ settings: FRIDAY });
    shelve("Friday");
    configure({ settings: { foodCount: 30 } });
    lookAt("arena");
    expect(room.setup.settings.foodCount).toBe(PRESETS.arena.settings.foodCount);
    configure({ shelved: "Friday", resume: true });
    expect(room.describe()).toMatchObject({ settings: { foodCount: 30 }, rulesChanged: true });
    configure({ shelved: "Friday" });
    expect(room.describe()).toMatchObject({ settings: FRIDAY, rulesChanged: false });
  });

  test("of large maps, the oldest is forgotten", () => {
    const { room, configure } = lobby();
    for (const preset of ["arena", "frenzy"]) configure({ preset, settings: { map: floor(200) } });
    expect(room.describe().drafts).toEqual(["frenzy"]);
  });
});

describe("in a cup", () => {
  test("a shelved game has its name and rules, a seat for everyone, and an end", () => {
    const { pit, room, host, send, shelve } = lobby({
      settings: { ...FRIDAY, maxPlayers: 3, bots: 0, roundMs: null },
    });
    shelve("x;=1+1");
    for (const name of ["Bo", "Cy", "Di"]) pit.join(room, person(name));
    expect(send({ type: "cup", games: [{ shelved: "Monday" }] })).toBe("not-found");
    send({ type: "cup", games: [{ preset: "arena" }, { shelved: "x;=1+1" }] });
    expect(host.room.shelved).toBeNull();
    expect(shelve("The cup's")).toBe("not-allowed");
    send({ type: "cup-control", action: "skip" });
    send({ type: "cup-control", action: "go-on" });
    const shelved = { name: "x;=1+1" };
    expect(host.room).toMatchObject({ shelved, cup: { current: { shelved } }, settings: FRIDAY });
    expect(room.players).toHaveLength(4);
    expect(room.setup.settings.roundMs).not.toBeNull();

    for (let second = 0; second < 200 && pit.cups.length === 0; second++) {
      for (const member of room.players) room.handle(member, { type: "turn", direction: "up" });
      pit.clock.advance(1000);
    }
    expect(pit.cups[0].games[1]).toMatchObject({ shelved });
    expect(csvOf(pit.cups[0])).toContain(`"Game 2: x;'=1+1"`);
    send({ type: "stop" });
    expect(host.room).toMatchObject({ shelved, rulesChanged: false, drafts: [] });
  });

  test("every preset, and a board too small for a crowd, can go into one", () => {
    const games = [
      ...PRESET_IDS.map((preset) => ({ preset })),
      { preset: "arena", settings: { map: floor(5), maxPlayers: 1, bots: 0, startLength: 5 } },
    ];
    for (const game of games) {
      const { send, shelve } = lobby();
      expect([shelve("Ours", { game }), send({ type: "cup", games: [{ shelved: "Ours" }] })]).toEqual([
        undefined,
        undefined,
      ]);
    }
  });

  test("a short message cannot make a huge list", () => {
    const { send, shelve } = lobby({ settings: { map: floor(200) } });
    shelve("Large");
    expect(send({ type: "cup", games: Array(5).fill({ shelved: "Large" }) })).toBe("not-allowed");
  });
});
