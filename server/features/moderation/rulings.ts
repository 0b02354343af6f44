import { LRUCache } from "lru-cache";
import type { Ruling } from "../../../shared/features/moderation/names.ts";
import { ownerIn } from "../../../shared/friendly-names.ts";
import { NAME_NUMBER, stemsIn } from "../../lib/names.ts";
import { hashSecret } from "../../lib/secrets.ts";
import { skeleton } from "../../lib/text.ts";

/** `stems` has the hashes of the name's stems, with spaces between. The first is also its `id`. */
export type RulingRow = Ruling & { stems: string };

export const REMEMBERED_NAMES = 10_000;

/** docs/limits.md lists these. */
export const NAME_LIMITS = {
  /** Of names that are allowed or barred, and again of those that were removed. */
  rulings: 1000,
  pupils: 5000,
  labels: 2000,
  keepPupilDays: 400,
  checkedNames: 100,
};

/** The owner's rulings, ready to be looked up. Each also covers its name with a number, and a room named after it. */
export class Rulings {
  readonly rows: readonly RulingRow[];
  readonly #barred: Set<string>;
  readonly #allowed: Set<string>;
  /** Every name in a room is looked up at each change to it. */
  readonly #isBarred = new LRUCache<string, boolean>({
    max: REMEMBERED_NAMES,
    memoMethod: (name) => stemsIn(name).some((stem) => this.#barred.has(hashSecret(stem))),
  });

  constructor(rows: readonly RulingRow[] = []) {
    this.rows = rows;
    this.#barred = new Set(
      rows.flatMap(({ verdict, stems }) => (verdict === "barred" ? stems.split(" ") : [])),
    );
    this.#allowed = new Set(
      rows.flatMap(({ verdict, name }) => (verdict === "allowed" ? skeleton(name) : [])),
    );
  }

  get barsAny(): boolean {
    return this.#barred.size > 0;
  }

  bars(name: string): boolean {
    return this.barsAny && this.#isBarred.memo(name);
  }

  /** Unlike a bar, this needs the whole name, since anything could follow its first letters. */
  allows(name: string): boolean {
    const owner = ownerIn(name);
    return [name, owner, owner.replace(NAME_NUMBER, "")].some((form) => this.#allowed.has(skeleton(form)));
  }
}
