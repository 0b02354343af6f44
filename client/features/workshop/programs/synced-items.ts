// The player's items as the server has them, with the changes that it has yet to take laid over them.
import { batch, computed, signal } from "@preact/signals";
import type { Cancel, Clock } from "../../../../shared/clock.ts";
import {
  type Change,
  follows,
  KEPT_LIMITS,
  type Kept,
  type KeptProgram,
  type KeptWork,
  type Receipt,
  replaces,
} from "../../../../shared/features/workshop/kept.ts";

/** A change that waits in the browser's storage. `player` is its author's id, or `null` if that was not known yet. */
export interface Draft {
  player: string | null;
  change: Change;
  /** It has waited so long that it may go, if it is another player's. */
  isOld?: boolean;
}

/** The browser's storage, which all its tabs share. */
export interface Drafts {
  read(): Draft[];
  /** Takes the place of its last writer's earlier draft of the item. Returns whether there was space. */
  write(draft: Draft): boolean;
  remove(draft: Draft): void;
}

export interface Surroundings {
  load(): Promise<KeptWork>;
  save(player: string, change: Change): Promise<Receipt>;
  drafts: Drafts;
  clock: Clock;
  /** Milliseconds since 1970. */
  now(): number;
  newId(): string;
  /** Who last played in this browser. It holds until the server says. */
  lastPlayer: string | null;
}

/** A program was changed both here and elsewhere. Returns what to keep this text as. */
export type Fork = (program: KeptProgram, id: string, wasShown: boolean) => KeptProgram;

export const SAVE_AFTER_MS = 1500;
/** When the browser's storage is full or blocked. */
export const SAVE_SOON_MS = 200;
export const MAX_RETRY_MS = 10_000;

type Changes = ReadonlyMap<string, Change>;

function changed(changes: Changes, id: string, change: Change | null): Changes {
  const next = new Map(changes);
  if (change) next.set(id, change);
  else next.delete(id);
  return next;
}

/** The server has turned this one change down, and may well take others. */
const isRefusal = (error: unknown): boolean => ["not-allowed", "bad-request"].includes(Object(error).code);

export class SyncedItems {
  readonly #held = signal<Changes>(new Map());
  readonly #unsent = signal<Changes>(new Map());
  /** The ids of the unsent changes that the browser's storage did not take. */
  readonly #unstored = signal<ReadonlySet<string>>(new Set());

  readonly items = computed((): Kept[] =>
    [...new Map([...this.#held.value, ...this.#unsent.value]).values()].flatMap(({ item }) => item ?? []),
  );
  readonly isSaved = computed(() => this.#unsent.value.size === 0);
  /** Whether closing the page now would lose something. */
  readonly isAtRisk = computed(() => [...this.#unstored.value].some((id) => this.#unsent.value.has(id)));
  /** Why the last exchange with the server failed. */
  readonly problem = signal<Error | null>(null);
  /** Whether the server has answered, or failed to. */
  readonly isLoaded = signal(false);
  /** Rises when this browser becomes another player's. */
  readonly playerChanges = signal(0);

  readonly #around: Surroundings;
  readonly #fork: Fork;
  readonly #writer: string;
  #count = 0;
  /** The player's id, then those that they had before they were joined. */
  #players: readonly string[];
  #mustLoad = true;
  #exchanges: Promise<void> = Promise.resolve();
  #isQueued = false;
  #cancelTimer: Cancel | null = null;
  #failures = 0;

  constructor(around: Surroundings, fork: Fork) {
    this.#around = around;
    this.#fork = fork;
    this.#writer = around.newId();
    this.#players = around.lastPlayer ? [around.lastPlayer] : [];
  }

  put(item: Kept): void {
    this.#change(item.id, item);
  }

  /** The server deletes a program's versions and tests with it, so none may be sent afterwards. */
  remove(id: string): void {
    for (const { item } of this.#unsent.peek().values())
      if (item && "program" in item && item.program === id) this.#change(item.id, null);
    this.#change(id, null);
  }

  /** Takes what has changed elsewhere, and sends what has changed here. */
  refresh(): Promise<void> {
    this.#mustLoad = true;
    return this.#sync();
  }

  /** Sends everything at once, for a page that may be closing. Sending a change twice does no harm. */
  flush(): void {
    const [player] = this.#players;
    if (!player) return;
    for (const change of this.#unsent.peek().values()) this.#around.save(player, change).catch(() => null);
  }

  #shown(id: string): Change | undefined {
    return this.#unsent.peek().get(id) ?? this.#held.peek().get(id);
  }

  #change(id: string, item: Kept | null): void {
    const others = this.#shown(id)?.history.filter(([writer]) => writer !== this.#writer) ?? [];
    const history = others.slice(1 - KEPT_LIMITS.writers);
    history.push([this.#writer, ++this.#count]);
    this.#queue({ id, item, history });
  }

  #queue(change: Change): void {
    const unstored = new Set(this.#unstored.peek());
    if (this.#around.drafts.write({ player: this.#players[0] ?? null, change })) unstored.delete(change.id);
    else unstored.add(change.id);
    batch(() => {
      this.#unstored.value = unstored;
      this.#unsent.value = changed(this.#unsent.peek(), change.id, change);
    });
    this.#syncAfter(unstored.has(change.id) ? SAVE_SOON_MS : SAVE_AFTER_MS);
  }

  #syncAfter(delayMs: number): void {
    this.#cancelTimer ??= this.#around.clock.after(delayMs, () => void this.#sync());
  }

  /** Exchanges take turns, so that a list is never older than a receipt that came before it. */
  #sync(): Promise<void> {
    this.#cancelTimer?.();
    this.#cancelTimer = null;
    if (this.#isQueued) return this.#exchanges;
    this.#isQueued = true;
    this.#exchanges = this.#exchanges.then(async () => {
      this.#isQueued = false;
      try {
        await this.#exchange();
        this.#failures = 0;
        this.problem.value = null;
      } catch (error) {
        this.problem.value = error as Error;
        this.#syncAfter(Math.min(SAVE_AFTER_MS * 2 ** this.#failures++, MAX_RETRY_MS));
      }
    });
    return this.#exchanges;
  }

  async #exchange(): Promise<void> {
    if (this.#mustLoad) await this.#load();
    let refusal: unknown;
    for (const id of this.#unsent.peek().keys())
      await this.#send(id).catch((error) => {
        if (!isRefusal(error)) throw error;
        refusal = error;
      });
    if (!refusal) return;
    // The browser may have become another player's.
    const playerChanges = this.playerChanges.peek();
    if (!isRefusal(this.problem.peek())) await this.#load();
    if (playerChanges === this.playerChanges.peek()) throw refusal;
  }

  async #load(): Promise<void> {
    this.#mustLoad = false;
    try {
      const { players, changes } = await this.#around.load();
      batch(() => {
        this.#meet(players);
        this.#adoptDrafts();
        this.#held.value = new Map(changes.map((change) => [change.id, change]));
        for (const change of changes) if (this.#unsent.peek().has(change.id)) this.#settle(change);
      });
    } catch (error) {
      this.#mustLoad = true;
      this.#adoptDrafts();
      throw error;
    } finally {
      this.isLoaded.value = true;
    }
  }

  /** The last player's unsent changes stay in the browser's storage, unseen, in case they come back. */
  #meet(players: KeptWork["players"]): void {
    const [last] = this.#players;
    this.#players = players;
    if (last && !players.includes(last)) {
      this.#held.value = new Map();
      this.#unsent.value = new Map();
      this.playerChanges.value++;
    }
    const { drafts } = this.#around;
    for (const draft of drafts.read()) {
      if (draft.player === null) drafts.write({ ...draft, player: players[0] });
      else if (draft.isOld && !players.includes(draft.player)) drafts.remove(draft);
    }
  }

  #ownDrafts(): Draft[] {
    return this.#around.drafts
      .read()
      .filter(({ player }) => player === null || this.#players.includes(player));
  }

  /** Takes on what other tabs and earlier visits have not sent. */
  #adoptDrafts(): void {
    for (const { change } of this.#ownDrafts()) {
      const shown = this.#shown(change.id);
      if (shown && follows(shown, change)) continue;
      if (shown && !follows(change, shown)) this.#keepApart(change, false);
      else this.#unsent.value = changed(this.#unsent.peek(), change.id, change);
    }
  }

  async #send(id: string): Promise<void> {
    const sent = this.#unsent.peek().get(id);
    if (!sent) return;
    const { held } = await this.#around.save(this.#players[0] as string, sent);
    const kept = held ?? sent;
    batch(() => {
      this.#held.value = changed(this.#held.peek(), id, kept.item && kept);
      this.#settle(kept);
    });
  }

  /** Compares an unsent change with what the server keeps. It stays unsent only if it can replace that. */
  #settle(kept: Change): void {
    const latest = this.#unsent.peek().get(kept.id) as Change;
    this.#dropDrafts(kept);
    if (replaces(latest, kept)) return;
    this.#unsent.value = changed(this.#unsent.peek(), kept.id, null);
    if (!follows(kept, latest)) this.#keepApart(latest, true);
  }

  /** Gives up a change that clashes with another. A program's text lives on as a copy. */
  #keepApart(change: Change, wasShown: boolean): void {
    const { item, history } = change;
    // Two tabs that find the same clash make the same copy.
    const id = String(history.at(-1)?.join("-"));
    if (item?.kind === "program" && !this.#shown(id))
      this.#queue({ id, history, item: this.#fork(item, id, wasShown) });
    this.#dropDrafts(change);
  }

  #dropDrafts(upTo: Change): void {
    for (const draft of this.#ownDrafts())
      if (draft.change.id === upTo.id && follows(upTo, draft.change)) this.#around.drafts.remove(draft);
  }
}
