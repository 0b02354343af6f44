// A pupil's way through the lessons. It only ever adds programs, and never changes one.
import { batch, signal } from "@preact/signals";
import { opening, type Side } from "../../../../shared/features/workshop/referee.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { t } from "../../../words/t.ts";
import { STARTERS } from "../programs/starters.ts";
import type { Workbench } from "../state/workbench.ts";
import { checkLesson, seriesOf, type Verdict } from "./check.ts";
import { LESSON_IDS, type LessonId, startingCode } from "./code.ts";
import { LESSONS } from "./lessons.ts";

export const numberOf = (id: LessonId): number => LESSON_IDS.indexOf(id) + 1;

export class Course {
  readonly current = signal<LessonId | null>(null);
  readonly verdict = signal<Verdict | null>(null);
  /** The games that the check under way has played. */
  readonly played = signal(0);
  /** Why the starting code could not be opened. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly #workbench: Workbench;

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
  }

  /** Opens a lesson, with the program that is in the editor. */
  enter(id: LessonId): void {
    const workbench = this.#workbench;
    const lesson = LESSONS[id];
    batch(() => {
      this.leave();
      workbench.choose("duel", lesson.rival ?? "easy");
      this.current.value = id;
      workbench.exercise.value = {
        describe: () => t("Lesson {number}: {title}", { number: numberOf(id), title: t(lesson.title) }),
        opening: () => opening("duel", 1, this.#sides(id), seriesOf(lesson, [], 0).settings),
        run: () => this.#check(id),
        leave: () => this.leave(),
        headlineOf: (bout) => {
          const verdict = this.verdict.peek();
          if (verdict?.game.bout !== bout || !lesson.until) return undefined;
          return verdict.mistake
            ? { tone: "lost", text: t("Not yet") }
            : { tone: "won", text: t("Goal reached") };
        },
      };
    });
  }

  leave(): void {
    const workbench = this.#workbench;
    if (workbench.job.peek() === "lesson") workbench.stop();
    batch(() => {
      this.current.value = null;
      this.verdict.value = null;
      this.refusal.value = undefined;
      workbench.exercise.value = null;
      workbench.shown.value = null;
    });
  }

  /** Opens the pupil's program for the lessons in the editor's language, or else this lesson's starting code. */
  findProgram(id: LessonId): void {
    const { library } = this.#workbench;
    const { language, source } = library.open.peek();
    const own = [library.open.peek(), ...library.programs.peek()].find(
      (program) => program.language === language && program.name.startsWith(t("Lesson snake")),
    );
    // They may have renamed it.
    const hasBegun = library.passedLessons.peek().length > 0 && source !== STARTERS[language];
    if (own) library.switchTo(own.id);
    else if (!hasBegun || numberOf(id) === 1) this.openStartingCode(id);
  }

  openStartingCode(id: LessonId): void {
    const language = this.#workbench.language.peek();
    try {
      this.#workbench.library.bring({
        name: t("Lesson snake"),
        language,
        source: startingCode(id, language),
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal.value = error;
    }
  }

  #sides(id: LessonId): Side[] {
    const { rival } = LESSONS[id];
    return this.#workbench.sides(this.#workbench.program.peek(), rival).slice(0, rival ? 2 : 1);
  }

  async #check(id: LessonId): Promise<void> {
    const workbench = this.#workbench;
    const program = workbench.program.peek();
    const sides = this.#sides(id);
    batch(() => {
      workbench.guide.value = "lessons";
      workbench.fault.value = null;
      this.verdict.value = null;
      this.played.value = 0;
    });
    const verdict = await workbench.work("lesson", (stopped) =>
      checkLesson(LESSONS[id], sides, stopped, (played) => (this.played.value = played)),
    );
    if (!verdict) return;
    const { game, mistake } = verdict;

    batch(() => {
      this.verdict.value = verdict;
      if (!mistake) workbench.library.passLesson(id);
      workbench.show(game.bout, mistake?.tick, game.side, program);
    });
  }
}
