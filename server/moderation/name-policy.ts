// Which names a server takes from people, and which it shows to strangers.
import { LRUCache } from "lru-cache";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { friendlyName, isFriendlyName, ownerIn } from "../../shared/friendly-names.ts";
import type { RoomSetup } from "../../shared/protocol/client-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { withNames } from "../lib/names.ts";
import { hashSecret, newToken } from "../lib/secrets.ts";
import type { ModerationOptions } from "./options.ts";

const HIDDEN_NAME = "(name hidden)";
const REMEMBERED_NAMES = 10_000;

export class NamePolicy {
  readonly isClassroom: boolean;
  readonly #filtersWords: boolean;
  /** Made on first use, because compiling its patterns would slow the start. */
  #matcher: RegExpMatcher | null = null;
  readonly #offends = new LRUCache<string, boolean>({
    max: REMEMBERED_NAMES,
    memoMethod: (name) => {
      this.#matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
      return this.#matcher.hasMatch(name);
    },
  });

  constructor({ classroom = false, wordFilter = true }: ModerationOptions) {
    this.isClassroom = classroom;
    this.#filtersWords = wordFilter;
  }

  /** The name for someone who joins. In a classroom it is a generated one, and the same for a secret every time. */
  forJoin(wish: string | undefined, secret = newToken()): string | undefined {
    if (!this.isClassroom || isFriendlyName(wish ?? "")) return wish;
    const bytes = [...Buffer.from(hashSecret(secret), "base64url")];
    return friendlyName((bound) => (bytes.pop() as number) % bound);
  }

  checkRename(wish: string | undefined): void {
    if (this.isClassroom && wish !== undefined && !isFriendlyName(wish))
      throw new Refusal("not-allowed", msg("On this server, everyone has a generated name."));
  }

  /** In a classroom, a room is never listed, and has no name but its owner's. */
  forRoom<Setup extends Pick<RoomSetup, "name" | "listed">>(setup: Setup): Setup {
    if (!this.isClassroom) return setup;
    const name = isFriendlyName(ownerIn(setup.name ?? "")) ? setup.name : undefined;
    return { ...setup, name, listed: false };
  }

  /** The public list or a score board, without the names that strangers should not see. */
  forStrangers<T>(data: T): T {
    return withNames(data, (name) => (this.#mayShow(name) ? name : HIDDEN_NAME));
  }

  #mayShow(name: string): boolean {
    if (this.isClassroom) return isFriendlyName(name.replace(/ \d+$/, ""));
    return !this.#filtersWords || !this.#offends.memo(name);
  }
}
