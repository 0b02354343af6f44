// The shelf's part in every room.
import type { MessageOf } from "../../../../shared/protocol/client-messages.ts";
import { MAX_ROOM_NAME_LETTERS } from "../../../../shared/protocol/constants.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { resolveSettings } from "../../../../shared/rules/resolve-settings.ts";
import { msg } from "../../../../shared/words.ts";
import { cleanText, distinctName, readsAlike } from "../../../lib/text.ts";
import { changesGame, requireCreator, requireHost } from "../../../rooms/commands.ts";
import { FREE_PLAY } from "../../../rooms/directors.ts";
import type { OpenRoom, RoomHooks } from "../../../rooms/interfaces.ts";
import type { Member } from "../../../rooms/members/member.ts";
import type { Feature } from "../../feature.ts";
import {
  draftOf,
  emptyShelf,
  forgetDraft,
  isChanged,
  noteDraft,
  pickedGame,
  put,
  remove,
  type Shelf,
  type ShelvedGame,
  upgradeShelf,
} from "./shelf.ts";

const shelves = new WeakMap<OpenRoom, Shelf>();
const shelfOf = (room: OpenRoom): Shelf => shelves.get(room) as Shelf;

/** The names of the shelf's games as the room shows them. Those that are hidden or removed are told apart by a number. */
function shownNames(room: OpenRoom): string[] {
  const shown: string[] = [];
  for (const { name } of shelfOf(room).games) {
    const screened = room.services.names.show({ name }, room.setup.wasListed).name;
    shown.push(distinctName(screened, shown, MAX_ROOM_NAME_LETTERS));
  }
  return shown;
}

/** A name as the shelf keeps it. A classroom keeps nothing that was typed, and always makes the same of one name. */
function keptName({ services: { names } }: OpenRoom, typed: string): string {
  const name = cleanText(typed, MAX_ROOM_NAME_LETTERS);
  return name === "" || names.takes(name) ? name : names.show({ name }, false).name;
}

/** The game that is shown under this name, or else the one that was shelved under it. */
function gameNamed(room: OpenRoom, typed: string): ShelvedGame | undefined {
  const { games } = shelfOf(room);
  const name = keptName(room, typed);
  const shownAt = shownNames(room).findIndex((shown) => readsAlike(shown, name));
  return games[shownAt] ?? games.find((game) => readsAlike(game.name, name));
}

function requireGame(room: OpenRoom, name: string): ShelvedGame {
  const game = gameNamed(room, name);
  if (!game) throw new Refusal("not-found", msg("The shelf has no game of that name."));
  return game;
}

/** A cup's games, a challenge and a newcomer's first game are not what the host has set. */
function notePresentGame(room: OpenRoom): void {
  if (room.director === FREE_PLAY && !room.setup.firstGame) noteDraft(shelfOf(room), room.setup);
}

function shelve(
  room: OpenRoom,
  host: Member,
  { name: typed, replace = true, game }: MessageOf<"shelve">,
): void {
  requireHost(room, host, "shelve a game");
  if (room.director !== FREE_PLAY)
    throw new Refusal("not-allowed", msg("A game cannot be shelved during a cup or a challenge."));
  const wanted = keptName(room, typed);
  if (wanted === "") throw new Refusal("bad-message", msg("Type a name first."));
  const replaced = replace ? gameNamed(room, typed) : undefined;
  if (replaced) requireCreator(room, host, "replace a shelved game");

  const shelf = shelfOf(room);
  const taken = [...shelf.games.map(({ name }) => name), ...shownNames(room)];
  const name = replaced?.name ?? distinctName(wanted, taken, MAX_ROOM_NAME_LETTERS);
  const { preset } = game ?? room.setup;
  const settings = game ? resolveSettings(PRESETS[preset].settings, game.settings) : room.setup.settings;
  const id = put(shelf, { name, preset, settings }, replaced);
  if (game) {
    if (shelf.picked === id) shelf.picked = null;
    return;
  }
  // The changes now have a tile of their own, so the one that they were made on goes back to its own rules.
  forgetDraft(shelf, shelf.picked ?? preset);
  shelf.picked = id;
}

const HOOKS: RoomHooks = {
  describe: () => ({ shelf: [], shelved: null, rulesChanged: false, drafts: [] }),
  save: (room) => ({ shelf: shelfOf(room) }),

  opened(room, { kept, director }) {
    shelves.set(room, kept?.shelf ? upgradeShelf(kept.shelf as Shelf) : emptyShelf());
    if (!kept?.shelf && !director) notePresentGame(room);
    // A map that only followed the room into a game becomes part of that game once it is played.
    room.events.on("matchEnded", () => notePresentGame(room));
  },

  findGame(room, { preset, shelved, resume }) {
    const shelf = shelfOf(room);
    if (shelved === undefined) {
      const settings = preset && resume && draftOf(shelf, preset);
      return settings ? { preset, settings } : undefined;
    }
    const { id, ...game } = requireGame(room, shelved);
    const settings = (resume && draftOf(shelf, id)) || game.settings;
    return { ...game, settings: { ...settings, helpingHands: room.setup.settings.helpingHands } };
  },

  handle(room, member, command) {
    if (command.type === "shelve") shelve(room, member, command);
    else if (command.type === "unshelve") {
      requireCreator(room, member, "remove a shelved game");
      remove(shelfOf(room), requireGame(room, command.name));
    } else return false;
    // A game that replaces another may leave the room's description as it was.
    room.events.emit("changed");
    return true;
  },

  handled(room, _, command) {
    if (command.type !== "configure" || !changesGame(command)) return;
    const { preset, shelved, resume } = command;
    if (shelved !== undefined) shelfOf(room).picked = requireGame(room, shelved).id;
    else if (preset) shelfOf(room).picked = null;
    if (!resume) notePresentGame(room);
  },

  review(room) {
    const shelf = shelfOf(room);
    const names = shownNames(room);
    const isFree = room.director === FREE_PLAY;
    const name = names[shelf.games.indexOf(pickedGame(shelf) as ShelvedGame)];
    Object.assign(room.featureInfo, {
      shelf: shelf.games.map(({ preset }, index) => ({ name: names[index], preset })),
      shelved: isFree && name ? { name } : null,
      rulesChanged: isFree && isChanged(shelf, room.setup),
      drafts: shelf.drafts.flatMap(({ tile }) => (typeof tile === "string" ? tile : [])),
    });
  },
};

export const shelfFeature: Feature = { rooms: HOOKS };
