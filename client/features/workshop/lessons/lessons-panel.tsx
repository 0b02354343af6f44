import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { readStored, writeStored } from "../../../platform/storage.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Problem } from "../../../ui/lazy.tsx";
import { rich, t } from "../../../words/t.ts";
import { STARTERS } from "../programs/starters.ts";
import type { PanelProps, Workbench } from "../state/workbench.ts";
import type { Verdict } from "./check.ts";
import { CODE, type Edit, LESSON_IDS, type LessonId } from "./code.ts";
import { Course, numberOf } from "./course.ts";
import { LESSONS } from "./lessons.ts";
import "./lessons.css";

const HINTS = 3;
const SPARKS = 12;

type LessonProps = PanelProps & { course: Course; id: LessonId };

function Prose({ text }: { text: string }): JSX.Element {
  const parts = t(text).split("`");
  return <>{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

/** Long lines wrap under their own indent. */
function Snippet({ code }: { code: string }): JSX.Element {
  return (
    <pre class="lesson-code">
      {code.split("\n").map((line, index) => (
        <code key={index} style={{ "--indent": line.search(/\S|$/) }}>
          {`${line}\n`}
        </code>
      ))}
    </pre>
  );
}

function EditHint({ lines, above }: Edit): JSX.Element {
  return (
    <>
      <p>
        {above
          ? rich("Put this above the line {line}", { line: <code>{above}</code> })
          : t("The whole program could be:")}
      </p>
      <Snippet code={lines} />
    </>
  );
}

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

function Hints({ workbench, course, id }: LessonProps): JSX.Element {
  const { language, source } = workbench.program.value;
  const [count, setCount] = useState(0);
  const { clue, answer } = CODE[language][id];
  const fits = answer.every(({ above = "" }) => source.includes(above));
  const labels = [t("Give me a hint"), t("Another hint"), t("Show an answer")];
  return (
    <>
      <ol class="lesson-hints" aria-live="polite">
        {count > 0 && (
          <li ref={reveal}>
            <p>
              <Prose text={LESSONS[id].hint} />
            </p>
          </li>
        )}
        {count > 1 && (
          <li ref={reveal}>
            <p>{t("This piece may help:")}</p>
            <Snippet code={clue} />
          </li>
        )}
        {count > 2 && (
          <li ref={reveal}>
            {answer.map((edit) => (
              <EditHint key={edit.lines} {...edit} />
            ))}
          </li>
        )}
      </ol>
      <button type="button" class="small" onClick={() => setCount((count + 1) % (HINTS + 1))}>
        {labels[count] ?? t("Hide the hints")}
      </button>
      <details class="small" open={count === HINTS && !fits}>
        <summary>{t("Lost your way?")}</summary>
        <p>{t("The hints fit this lesson’s starting code. It opens as a new program, and yours is kept.")}</p>
        <button type="button" class="small" onClick={() => course.openStartingCode(id)}>
          {t("Open the starting code")}
        </button>
      </details>
    </>
  );
}

function Outcome({
  course,
  id,
  verdict,
}: Omit<LessonProps, "workbench"> & { verdict: Verdict }): JSX.Element {
  const { mistake, good, played, game } = verdict;
  const next = LESSON_IDS[numberOf(id)];
  const tally = LESSONS[id].needed && !game.fault && (
    <p>{t("It succeeded in {good} of the first {played} games.", { good, played })}</p>
  );
  if (mistake)
    return (
      <div class="lesson-outcome" ref={reveal}>
        <h3>{t("Not yet")}</h3>
        {tally}
        <p>{mistake.describe()}</p>
      </div>
    );
  return (
    <div class="lesson-outcome passed" ref={reveal}>
      <h3>
        <span class="lesson-prize">
          <Icon name="trophy" />
          {Array.from({ length: SPARKS }, (_, spark) => (
            <i key={spark} style={{ rotate: `${spark / SPARKS}turn` }} />
          ))}
        </span>
        {t("Lesson passed!")}
      </h3>
      {tally}
      {!next && <p>{t("Now try a harder rival, or play against your snake yourself!")}</p>}
      <button type="button" class="primary" onClick={() => (next ? course.enter(next) : course.leave())}>
        {next ? t("Next lesson") : t("All lessons")}
      </button>
    </div>
  );
}

function LessonPage({ workbench, course, id }: LessonProps): JSX.Element {
  const { title, text, goal, games } = LESSONS[id];

  const verdict = course.verdict.value;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here has gone.
  useEffect(() => heading.current?.focus(), []);
  return (
    <div class="lessons lesson">
      <div class="row spread">
        <button type="button" class="small" onClick={() => course.leave()}>
          <Icon name="back" />
          {t("All lessons")}
        </button>
        <span class="quiet small">
          {t("Lesson {number} of {count}", { number: numberOf(id), count: LESSON_IDS.length })}
        </span>
      </div>
      <h2 tabIndex={-1} ref={heading}>
        {t(title)}
      </h2>
      <p>
        <Prose text={text} />
      </p>
      <p class="lesson-goal">
        <Icon name="flag" />
        <b>{t(goal)}</b>
      </p>
      <div role="status">
        {verdict ? (
          <Outcome course={course} id={id} verdict={verdict} />
        ) : workbench.job.value === "lesson" ? (
          <progress aria-label={t("Games played")} value={course.played.value} max={games} />
        ) : (
          <p class="quiet">{t("Change the code, then press Run to check it.")}</p>
        )}
      </div>
      <Hints workbench={workbench} course={course} id={id} />

      <Problem error={course.refusal.value} />
    </div>
  );
}

function Contents({ workbench, course }: Omit<LessonProps, "id">): JSX.Element {
  const passed = workbench.library.passedLessons.value;
  const next = LESSON_IDS.find((id) => !passed.includes(id));
  const begin = (id: LessonId): void => {
    course.enter(id);
    course.findProgram(id);
  };
  return (
    <div class="lessons">
      <p>
        {next
          ? t("New to this? Build a snake of your own, step by step.")
          : t("You have passed every lesson. Well done!")}
      </p>
      {next && (
        <button type="button" class="primary" onClick={() => begin(next)}>
          {t("Start lesson {number}", { number: numberOf(next) })}
        </button>
      )}
      <ol class="lesson-list">
        {LESSON_IDS.map((id) => (
          <li key={id}>
            <button type="button" onClick={() => begin(id)}>
              {passed.includes(id) ? (
                <span class="passed" role="img" aria-label={t("Passed")}>
                  ✓
                </span>
              ) : (
                <span>{numberOf(id)}</span>
              )}
              {t(LESSONS[id].title)}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

function useCourse(workbench: Workbench): Course {
  const course = useMemo(() => new Course(workbench), [workbench]);
  const id = course.current.value;
  const { id: program, language } = workbench.program.value;

  // A reload comes back to the lesson, if it comes back to the same program.
  useEffect(() => {
    const stored = readStored("sessionStorage", "workshop.lesson");
    const left = LESSON_IDS.find((each) => each === stored.id);
    if (left && stored.program === program) course.enter(left);
  }, [course]);
  useEffect(() => writeStored("sessionStorage", "workshop.lesson", id && { id, program }), [id, program]);

  // The other language opens on its starter, which would give the lesson away.
  useEffect(() => {
    if (id && workbench.program.peek().source === STARTERS[language]) course.findProgram(id);
  }, [language]);
  return course;
}

function Lessons({ workbench }: PanelProps): JSX.Element {
  const course = useCourse(workbench);
  const id = course.current.value;
  return id ? (
    <LessonPage key={id} workbench={workbench} course={course} id={id} />
  ) : (
    <Contents workbench={workbench} course={course} />
  );
}

export function LessonsPanel({ workbench }: PanelProps): JSX.Element | null {
  return workbench.library.isLoaded.value ? <Lessons workbench={workbench} /> : null;
}
