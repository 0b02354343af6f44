// A player's programs, with their versions and tests, and the lessons passed. Every change shows at once.
import { batch, computed, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import {
  checkSourceLength,
  KEPT_LIMITS,
  type Kept,
  type KeptProgram,
  type KeptTest,
  type Version,
} from "../../../../shared/features/workshop/kept.ts";
import type { Language, Program } from "../../../../shared/features/workshop/program.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { msg } from "../../../../shared/words.ts";
import { t } from "../../../words/t.ts";
import { STARTERS } from "./starters.ts";
import { type Surroundings, SyncedItems } from "./synced-items.ts";
import { surplusVersions } from "./thinning.ts";

export type NamedProgram = Program & { name: string };

export const starterIn = (language: Language): NamedProgram => ({
  name: t("My snake"),
  language,
  source: STARTERS[language],
});

/** One line, cut between letters. */
const tidy = (name: string, length = KEPT_LIMITS.nameLength): string =>
  name
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, length)
    .replace(/\p{Cs}/gu, "")
    .trim();

const latestFirst = (a: Kept, b: Kept): number => b.at - a.at;

export class Library {
  readonly synced: SyncedItems;
  /** Whether the server has answered, or failed to. */
  readonly isLoaded: ReadonlySignal<boolean>;
  /** Rises when this browser becomes another player's. Whatever is shown of the last one's work must then go. */
  readonly playerChanges: ReadonlySignal<number>;
  /** The id of the program that was last picked or changed here. */
  readonly chosenId = signal("");
  /** The name of a copy that was made because its program was changed in two places. */
  readonly forked = signal<string | null>(null);

  readonly #around: Surroundings;
  /** It is kept only once it is changed or run. */
  readonly #starter: Signal<KeptProgram>;
  readonly #allPrograms = computed(() => this.#all("program").sort(latestFirst));
  readonly #openId = computed(() => this.open.value.id);

  /** The one that was changed last comes first. */
  readonly programs = computed(() => this.#allPrograms.value.filter(({ isRemoved }) => !isRemoved));
  readonly removed = computed(() => this.#allPrograms.value.filter(({ isRemoved }) => isRemoved));
  readonly open: ReadonlySignal<KeptProgram> = computed(() => {
    const programs = [...this.programs.value, this.#starter.value];
    return programs.find(({ id }) => id === this.chosenId.value) ?? (programs[0] as KeptProgram);
  });
  /** The open program's, latest first. */
  readonly versions = steady(() =>
    this.#partsOf("version", this.#openId.value).sort((a, b) => b.number - a.number || latestFirst(a, b)),
  );
  /** The open program's, oldest first. */
  readonly tests = steady((): KeptTest[] =>
    this.#partsOf("test", this.#openId.value).sort((a, b) => latestFirst(b, a)),
  );
  readonly passedLessons = steady(() => this.#all("lesson").map(({ id }) => id));

  constructor(around: Surroundings) {
    this.#around = around;
    this.synced = new SyncedItems(around, (program, id, wasShown) => this.#fork(program, id, wasShown));
    this.isLoaded = this.synced.isLoaded;
    this.playerChanges = this.synced.playerChanges;
    this.#starter = signal(this.#newProgram(starterIn("python")));
    this.playerChanges.subscribe(() => {
      this.forked.value = null;
    });
  }

  /** Keeps a new program, and opens it. Throws a `Refusal` if there are too many, or it is too long. */
  create(program: NamedProgram): KeptProgram {
    this.#checkCount();
    checkSourceLength(program.source);
    const made = this.#newProgram(program);
    this.#keepOpen(made);
    return made;
  }

  /** Like `create`, but if the player has that very text already, it opens that. */
  bring(program: NamedProgram): void {
    const { language, source } = program;
    const same = this.programs.peek().find((each) => each.language === language && each.source === source);
    this.switchTo((same ?? this.create(program)).id);
  }

  /** Opens a copy of a program, with its tests. */
  copy(program: KeptProgram): void {
    batch(() => this.#copyTests(program.id, this.create(program).id));
  }

  switchTo(id: string): void {
    this.chosenId.value = id;
  }

  /** Opens the latest program in that language, or else its starter. */
  switchLanguage(language: Language): void {
    if (language === this.open.peek().language) return;
    const latest = this.programs.peek().find((program) => program.language === language);
    batch(() => this.switchTo((latest ?? this.#offer(language)).id));
  }

  /** Call this with each keystroke. */
  edit(source: string): void {
    const open = this.open.peek();
    if (source !== open.source) this.#keepOpen({ ...open, source, at: this.#around.now() });
  }

  /** Like `edit`, but the present text is kept as a version first. */
  replace(source: string): void {
    batch(() => {
      this.keepVersion();
      this.edit(source);
    });
  }

  rename(id: string, name: string): void {
    const program = [...this.programs.peek(), this.#starter.peek()].find((each) => each.id === id);
    if (program && tidy(name)) this.#keep({ ...program, name: this.#freeName(name, id) });
  }

  /** It can be restored, until it is erased or too many others are removed. */
  remove(program: KeptProgram): void {
    batch(() => {
      const oldest = this.removed.peek().slice(KEPT_LIMITS.removedPrograms - 1);
      for (const other of oldest) this.erase(other);
      this.#keep({ ...program, isRemoved: true, at: this.#around.now() });
    });
  }

  restore(program: KeptProgram): void {
    this.#checkCount();
    this.#keepOpen({ ...program, isRemoved: false, name: this.#freeName(program.name) });
  }

  erase({ id }: KeptProgram): void {
    this.synced.remove(id);
  }

  /** Call this with each run. Returns the version with the open program's text, which it makes if there is none. */
  keepVersion(): Version {
    const { id: program, language, source } = this.open.peek();
    const versions = this.versions.peek();
    const same = versions.find((version) => version.source === source);
    if (same) return same;
    const number = (versions[0]?.number ?? 0) + 1;
    const made: Version = {
      ...this.#newItem(),
      kind: "version",
      program,
      number,
      name: "",
      language,
      source,
    };
    batch(() => {
      this.#keepPart(made);
      for (const { id } of surplusVersions([made, ...versions])) this.synced.remove(id);
    });
    return made;
  }

  /** An empty name makes it an ordinary version again. Throws a `Refusal` if too many have names. */
  nameVersion(version: Version, name: string): void {
    const named = this.versions.peek().filter((other) => other.name !== "" && other.id !== version.id);
    const most = KEPT_LIMITS.namedVersions;
    if (tidy(name) && named.length >= most)
      throw new Refusal("not-allowed", msg("A program can have {most} named versions. Clear a name first."), {
        most,
      });
    if (tidy(name) !== version.name) this.synced.put({ ...version, name: tidy(name) });
  }

  /** Adds a test to the open program. Throws a `Refusal` if it has too many, or the moment is too long. */
  addTest(name: string, moment: string): void {
    const most = KEPT_LIMITS.tests;
    if (this.tests.peek().length >= most)
      throw new Refusal("not-allowed", msg("A program can have {most} tests. Remove one first."), { most });
    if (moment.length > KEPT_LIMITS.momentLength)
      throw new Refusal("bad-request", msg("That moment is too far into its game to be kept."));
    this.#keepPart({
      ...this.#newItem(),
      kind: "test",
      program: this.#openId.peek(),
      name: tidy(name),
      moment,
    });
  }

  removeTest(id: string): void {
    this.synced.remove(id);
  }

  /** A lesson's id has at most 40 letters, digits, hyphens and underscores. */
  passLesson(id: string): void {
    if (!this.passedLessons.peek().includes(id))
      this.synced.put({ kind: "lesson", id, at: this.#around.now() });
  }

  #all<Kind extends Kept["kind"]>(kind: Kind): Extract<Kept, { kind: Kind }>[] {
    return this.synced.items.value.filter(
      (item): item is Extract<Kept, { kind: Kind }> => item.kind === kind,
    );
  }

  #partsOf<Kind extends "version" | "test">(kind: Kind, program: string): Extract<Kept, { kind: Kind }>[] {
    return this.#all(kind).filter((part) => (part as Version | KeptTest).program === program);
  }

  #newItem(): { id: string; at: number } {
    return { id: this.#around.newId(), at: this.#around.now() };
  }

  #newProgram({ name, language, source }: NamedProgram): KeptProgram {
    return {
      ...this.#newItem(),
      kind: "program",
      name: this.#freeName(name),
      language,
      source,
      isRemoved: false,
    };
  }

  #offer(language: Language): KeptProgram {
    this.#starter.value = this.#newProgram(starterIn(language));
    return this.#starter.peek();
  }

  #keep(program: KeptProgram): void {
    this.synced.put(program);
    if (program.id === this.#starter.peek().id)
      this.#starter.value = { ...this.#starter.peek(), id: this.#around.newId() };
  }

  #keepOpen(program: KeptProgram): void {
    batch(() => {
      this.#keep(program);
      this.switchTo(program.id);
    });
  }

  #keepPart(part: Version | KeptTest): void {
    batch(() => {
      if (part.program === this.#starter.peek().id) this.#keepOpen(this.#starter.peek());
      this.synced.put(part);
    });
  }

  #checkCount(): void {
    const most = KEPT_LIMITS.programs;
    if (this.programs.peek().length >= most)
      throw new Refusal("not-allowed", msg("You can keep {most} programs. Delete one first."), { most });
  }

  /** The name, with a number if a program other than `exceptId` has it. */
  #freeName(wanted: string, exceptId?: string): string {
    const taken = this.programs.peek().flatMap(({ id, name }) => (id === exceptId ? [] : name));
    let name = tidy(wanted) || t("My snake");
    const stem = name.replace(/ \d{1,2}$/, "");
    for (let number = 2; taken.includes(name); number++)
      name = `${tidy(stem, KEPT_LIMITS.nameLength - ` ${number}`.length)} ${number}`;
    return name;
  }

  #copyTests(from: string, to: string): void {
    for (const test of untracked(() => this.#partsOf("test", from)))
      this.synced.put({ ...test, id: this.#around.newId(), program: to });
  }

  /** Whoever is typing goes on in the copy, so the text under their fingers does not change. */
  #fork(program: KeptProgram, id: string, wasShown: boolean): KeptProgram {
    const name = this.#freeName(program.name);
    this.#copyTests(program.id, id);
    if (wasShown && this.#openId.peek() === program.id) this.switchTo(id);
    if (!program.isRemoved) this.forked.value = name;
    return { ...program, id, name };
  }
}

/** A computed list that stays the same array while its items do, so that typing does not wake those who watch it. */
function steady<T>(compute: () => T[]): ReadonlySignal<T[]> {
  let last: T[] = [];
  return computed(() => {
    const next = compute();
    if (next.length !== last.length || next.some((item, index) => item !== last[index])) last = next;
    return last;
  });
}
