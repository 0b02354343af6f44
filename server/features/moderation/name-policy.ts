// Which names a server takes from people, and how it shows them. Nothing here changes what is stored.
import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { friendlyName, HIDDEN_NAME, isFriendlyName, ownerIn } from "../../../shared/friendly-names.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { CHARACTERS } from "../../../shared/rules/setting-values.ts";
import { msg } from "../../../shared/words.ts";
import { withNames } from "../../lib/names.ts";
import type { NameRules } from "../../rooms/interfaces.ts";
import type { RoomState } from "../../rooms/saved.ts";
import { DEFAULT_SETUP, type Setup } from "../../rooms/setup.ts";
import type { ModerationOptions } from "./options.ts";
import { isOffensiveName, starred } from "./word-filter.ts";

const REMEMBERED_NAMES = 10_000;
/** The number that tells two alike apart. Any other may have been typed. */
const NUMBER = / ([2-9]|[1-5]\d)$/;

const isGenerated = (name: string): boolean =>
  isFriendlyName(name.replace(NUMBER, "")) || CHARACTERS.some((character) => character === name);

/** Picks whole numbers under a bound, and the same ones every time for a text. */
function pickerFor(bytes: Iterable<number>): (bound: number) => number {
  const left = [...bytes];
  return (bound) => (left.pop() as number) % bound;
}

/** What a classroom shows for a name that was typed. Its number keeps it apart from the names in use. */
function aliasOf(name: string): string {
  const below = pickerFor(hash("sha256", name, "buffer"));
  return `${friendlyName(below)} ${10 + below(50)}`;
}

/** A room in which each member's earlier, typed name is replaced by the one that they have now. */
function withPresentNames<T extends RoomState>(room: T): T {
  const members = new Map([...room.players, ...room.spectators].map(({ id, name }) => [id, name]));
  const rows = [...room.standings, ...(room.lastMatch?.results ?? [])];
  const present = new Map(
    rows.flatMap(({ id, name }) => (members.has(id) && !isGenerated(name) ? [[name, members.get(id)]] : [])),
  );
  return { ...withNames(room, (name) => present.get(name) ?? name), name: room.name };
}

export class NamePolicy implements NameRules {
  readonly isClassroom: boolean;
  readonly #filtersWords: boolean;
  readonly #offends = new LRUCache<string, boolean>({ max: REMEMBERED_NAMES, memoMethod: isOffensiveName });

  constructor({ classroom = false, wordFilter = true }: ModerationOptions) {
    this.isClassroom = classroom;
    this.#filtersWords = wordFilter;
  }

  takes(name: string | undefined): boolean {
    return !this.isClassroom || isFriendlyName(name ?? "");
  }

  generatedFor(identity: string): string {
    return friendlyName(pickerFor(Buffer.from(identity, "base64url")));
  }

  checkRename(wish: string | undefined): void {
    if (wish !== undefined && !this.takes(wish))
      throw new Refusal("not-allowed", msg("On this server, everyone has a generated name."));
  }

  /** In a classroom, a room takes no name but its owner's, and cannot be listed. */
  limitSetup(wanted: Setup, { name, listed, wasListed }: Setup): Setup {
    if (!this.isClassroom) return wanted;
    return { ...wanted, name: this.takes(ownerIn(wanted.name)) ? wanted.name : name, listed, wasListed };
  }

  /** Whether any name may be shown otherwise than it was typed. */
  screens(isPublic: boolean): boolean {
    return this.isClassroom || (isPublic && this.#filtersWords);
  }

  hides(name: string, isPublic: boolean): boolean {
    return this.showName(name, isPublic) === HIDDEN_NAME && name !== HIDDEN_NAME;
  }

  showName(name: string, isPublic: boolean): string {
    if (this.isClassroom) return isGenerated(name) ? name : aliasOf(name);
    return this.screens(isPublic) && this.#offends.memo(name) ? HIDDEN_NAME : name;
  }

  showChat(line: string, isPublic: boolean): string {
    return this.screens(isPublic) ? starred(line) : line;
  }

  /** Plain data, with every `name` in it as it is shown. */
  show<T>(data: T, isPublic: boolean): T {
    return this.screens(isPublic) ? withNames(data, (name) => this.showName(name, isPublic)) : data;
  }

  /** The same for a room or its cup, whose own `name` is the room's. */
  showNamed<T extends { name: string }>(data: T, isPublic: boolean): T {
    const shown = this.show(data, isPublic);
    if (!this.isClassroom) return shown;
    return { ...shown, name: this.takes(ownerIn(data.name)) ? data.name : DEFAULT_SETUP.name };
  }

  showRoom<T extends RoomState>(room: T): T {
    if (!this.isClassroom) return this.showNamed(room, room.wasListed);
    return { ...this.showNamed(withPresentNames(room), room.wasListed), listed: false };
  }

  /** A score board, which anyone can read. */
  showBoard<T>(board: T): T {
    return withNames(board, (name) => (this.showName(name, true) === name ? name : HIDDEN_NAME));
  }
}
