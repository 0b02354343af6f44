import type { JSX } from "preact";
import { countFor, type Feats, type Goal } from "../../../shared/features/ladder/goals.ts";
import type { Progress } from "../../../shared/features/ladder/progress.ts";
import type { Stage } from "../../../shared/features/ladder/stages.ts";
import { t } from "../../words/t.ts";
import { describeGoal, describeStars } from "./words.ts";
import "./ladder.css";

const STAR = "M12 2l3 6.5 7 .9-5.1 4.9 1.3 7L12 17.9l-6.2 3.4 1.3-7L2 9.4l7-.9z";

export function Star({ earned }: { earned: boolean }): JSX.Element {
  return (
    <svg class={earned ? "star earned" : "star"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

interface StarsProps {
  stage: Stage;
  /** Missing while it loads, or if the server cannot be reached. */
  progress: Progress | undefined;
}

const starsOf = ({ stage, progress }: StarsProps): boolean[] =>
  progress?.stages[stage.id]?.stars ?? stage.goals.map(() => false);

export function Stars(props: StarsProps): JSX.Element {
  const stars = starsOf(props);
  return (
    <span class="stars" role="img" aria-label={describeStars(stars.filter(Boolean).length, stars.length)}>
      {stars.map((earned, index) => (
        <Star key={index} earned={earned} />
      ))}
    </span>
  );
}

/** How near these feats come to a goal that counts something. */
export function Count({ goal, feats }: { goal: Goal; feats: Feats }): JSX.Element | null {
  if (!("count" in goal)) return null;
  const done = Math.min(countFor(goal, feats), goal.count);
  return <span class="quiet so-far">{t("{done} of {needed}", { done, needed: goal.count })}</span>;
}

/** What each star asks for. With an attempt, it also shows how near that came, and which stars it won. */
export function Goals({
  attempt,
  ...props
}: StarsProps & { attempt?: Progress["lastAttempt"] }): JSX.Element {
  const { stage } = props;
  const stars = starsOf(props);
  return (
    <ul class="goals" aria-label={t("Stars")}>
      {stage.goals.map((goal, index) => (
        <li key={goal.kind} class={attempt?.newStars[index] ? "new" : ""}>
          {props.progress ? (
            <span role="img" aria-label={stars[index] ? t("Earned") : t("Not earned yet")}>
              <Star earned={!!stars[index]} />
            </span>
          ) : (
            <span class="star" aria-hidden="true">
              …
            </span>
          )}
          <span class="grow">{describeGoal(goal, stage)}</span>
          {attempt?.newStars[index] && <b>{t("New!")}</b>}
          {attempt && !stars[index] && <Count goal={goal} feats={attempt.feats} />}
        </li>
      ))}
    </ul>
  );
}
