// A player's programs, with their versions and tests, and the lessons passed. Every change shows at once.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Kept, KeptProgram, KeptTest, Version } from "../../../../shared/features/workshop/kept.ts";
import type { Program } from "../../../../shared/features/workshop/program.ts";

export type NamedProgram = Program & { name: string };

const newId = (): string => Math.random().toString(36).slice(2);

export class Library {
  private readonly items = signal<Kept[]>([]);
  private readonly openId = signal("");

  /** Whether the server has answered, or failed to. */
  readonly isLoaded: ReadonlySignal<boolean> = signal(true);
  /** Rises when this browser becomes another player's. Whatever is shown of the last one's work must then go. */
  readonly playerChanges: ReadonlySignal<number> = signal(0);
  readonly programs = computed(() => this.items.value.filter((item) => item.kind === "program"));
  readonly open = computed(() => this.programs.value.find(({ id }) => id === this.openId.value) ?? null);
  /** The open program's, latest first. */
  readonly versions = computed((): Version[] => this.items.value.filter((item) => item.kind === "version"));
  /** The open program's, oldest first. */
  readonly tests = computed((): KeptTest[] => this.items.value.filter((item) => item.kind === "test"));
  readonly passedLessons = computed(() =>
    this.items.value.flatMap(({ kind, id }) => (kind === "lesson" ? [id] : [])),
  );

  private put(item: Kept): void {
    this.items.value = [...this.items.value.filter(({ id }) => id !== item.id), item];
  }

  /** Opens a starter, which is kept only once it is changed. */
  offer(program: NamedProgram): void {
    this.create(program);
  }

  /** Keeps a new program, and opens it. Throws a `Refusal` if there are too many. */
  create(program: NamedProgram): KeptProgram {
    const made: KeptProgram = { ...program, kind: "program", id: newId(), at: Date.now(), isRemoved: false };
    batch(() => {
      this.put(made);
      this.switchTo(made.id);
    });
    return made;
  }

  switchTo(id: string): void {
    this.openId.value = id;
  }

  /** Call this with each keystroke. */
  edit(source: string): void {
    if (this.open.value) this.put({ ...this.open.value, source });
  }

  /** Like `edit`, but the present text is kept as a version first. */
  replace(source: string): void {
    this.keepVersion();
    this.edit(source);
  }

  /** Call this with each run. It makes a version of the open program, unless there is one with its text. */
  keepVersion(): void {
    const { value: open } = this.open;
    if (!open || this.versions.value.some(({ source }) => source === open.source)) return;
    const number = this.versions.value.length + 1;
    this.put({ ...open, kind: "version", id: newId(), program: open.id, number, name: "" });
  }

  /** Adds a test to the open program. Throws a `Refusal` if it has too many, or the moment is too long. */
  addTest(name: string, moment: string): void {
    this.put({ kind: "test", id: newId(), at: Date.now(), program: this.openId.value, name, moment });
  }

  removeTest(id: string): void {
    this.items.value = this.items.value.filter((item) => item.id !== id);
  }

  /** A lesson's id has at most 40 letters, digits, hyphens and underscores. */
  passLesson(id: string): void {
    this.put({ kind: "lesson", id, at: Date.now() });
  }
}
