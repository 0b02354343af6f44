// Which names a server takes from people, and how it shows them. Showing a name never changes what is stored.
import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { friendlyName, HIDDEN_NAME, isFriendlyName, ownerIn } from "../../../shared/friendly-names.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { CHARACTERS } from "../../../shared/rules/setting-values.ts";
import { msg } from "../../../shared/words.ts";
import type { LabelOf } from "../../lib/csv.ts";
import { withNames } from "../../lib/names.ts";
import type { NameRules } from "../../rooms/interfaces.ts";
import type { RoomState } from "../../rooms/saved.ts";
import { DEFAULT_SETUP, type Setup } from "../../rooms/setup.ts";
import type { StoreClient } from "../../store/queries.ts";
import type { ModerationOptions } from "./options.ts";
import { isPupilName } from "./pupil-names.ts";
import { NAME_LIMITS, REMEMBERED_NAMES, Rulings } from "./rulings.ts";
import { isOffensiveName, starred } from "./word-filter.ts";

/** The number that tells two alike apart. Any other may have been typed. */
const NUMBER = / ([2-9]|[1-5]\d)$/;

const isCharacter = (name: string): boolean => CHARACTERS.some((character) => character === name);

const isGenerated = (name: string): boolean =>
  [isFriendlyName, isPupilName].some((isOne) => isOne(name.replace(NUMBER, ""))) || isCharacter(name);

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
  /** By player, the name that each was last found to have. */
  readonly #dealt = new LRUCache<string, string>({ max: NAME_LIMITS.pupils });
  readonly #store: () => StoreClient;
  #rulings = new Rulings();

  constructor({ classroom = false, wordFilter = true }: ModerationOptions, store: () => StoreClient) {
    this.isClassroom = classroom;
    this.#filtersWords = wordFilter;
    this.#store = store;
  }

  get rulings(): Rulings {
    return this.#rulings;
  }

  /** A pupil whose name is now barred is dealt another. */
  follow(rulings: Rulings): void {
    this.#rulings = rulings;
    for (const [player, name] of [...this.#dealt]) if (rulings.bars(name)) this.#dealt.delete(player);
  }

  takes(): boolean {
    return !this.isClassroom;
  }

  async deal(player: string, payer: string | null = null): Promise<string | null> {
    if (!this.isClassroom) return null;
    const name = await this.#store().query("dealName", player, payer);
    this.#dealt.set(player, name);
    return name;
  }

  /** Whether this is the name that a pupil was dealt, perhaps with a second tab's number. */
  isOwn(player: string, name: string): boolean {
    return this.#dealt.get(player) === name.replace(NUMBER, "");
  }

  async readLabels(): Promise<LabelOf> {
    const pupils = this.isClassroom ? await this.#store().query("readPupils") : [];
    const labels = new Map(pupils.map(({ name, label }) => [name, label]));
    return (name) => labels.get(name.replace(NUMBER, "")) ?? "";
  }

  generatedFor(identity: string): string {
    return this.#dealt.get(identity) ?? aliasOf(identity);
  }

  checkRename(wish: string | undefined): void {
    if (wish !== undefined && this.isClassroom)
      throw new Refusal("not-allowed", msg("On this server, everyone has a generated name."));
  }

  /** In a classroom, a room takes no name but its owner's, and cannot be listed. */
  limitSetup(wanted: Setup, { name, listed, wasListed }: Setup): Setup {
    if (!this.isClassroom) return wanted;
    return { ...wanted, name: isGenerated(ownerIn(wanted.name)) ? wanted.name : name, listed, wasListed };
  }

  /** Whether any name may be shown otherwise than it was typed. */
  screens(isPublic: boolean): boolean {
    return this.isClassroom || this.#rulings.barsAny || (isPublic && this.#filtersWords);
  }

  hides(name: string, isPublic: boolean): boolean {
    return !this.isClassroom && this.showName(name, isPublic) === HIDDEN_NAME && name !== HIDDEN_NAME;
  }

  /** The computer snakes keep their names. */
  isBarred(name: string): boolean {
    return this.#rulings.bars(name) && !isCharacter(name);
  }

  showName(name: string, isPublic: boolean): string {
    if (this.isBarred(name)) return HIDDEN_NAME;
    if (this.isClassroom) return isGenerated(name) ? name : aliasOf(name);
    const offends = isPublic && this.#filtersWords && this.#offends.memo(name);
    return offends && !this.#rulings.allows(name) ? HIDDEN_NAME : name;
  }

  showChat(line: string, isPublic: boolean): string {
    return isPublic && this.#filtersWords ? starred(line) : line;
  }

  /** Plain data, with every `name` in it as it is shown. */
  show<T>(data: T, isPublic: boolean): T {
    return this.screens(isPublic) ? withNames(data, (name) => this.showName(name, isPublic)) : data;
  }

  /** The same for a room or its cup, whose own `name` is the room's. */
  showNamed<T extends { name: string }>(data: T, isPublic: boolean): T {
    const shown = this.show(data, isPublic);
    if (!this.isClassroom) return shown;
    const isFit = isGenerated(ownerIn(data.name)) && !this.isBarred(data.name);
    return { ...shown, name: isFit ? data.name : DEFAULT_SETUP.name };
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
