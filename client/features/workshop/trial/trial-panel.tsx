import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { LEVEL_NAMES } from "../../../room/lobby/bot-words.ts";
import { labelled, t } from "../../../words/t.ts";
import { FaultNote } from "../editor/fault-note.tsx";
import type { PanelProps, Workbench } from "../state/workbench.ts";
import { countOf, lossesOf, type Summary, TRIAL_GAMES, type Trial, Trials } from "./trial.ts";
import {
  describeChange,
  describeInterval,
  describeLead,
  describeScore,
  hasWinners,
  LOSS_NAMES,
} from "./trial-words.ts";
import "./trial.css";

/** The button and the panel are apart on the page, and share these. */
const known = new WeakMap<Workbench, Trials>();

function trialsOf(workbench: Workbench): Trials {
  const trials = known.get(workbench) ?? new Trials(workbench);
  known.set(workbench, trials);
  return trials;
}

export function TrialButton({ workbench }: PanelProps): JSX.Element {
  const isPlaying = workbench.job.value === "trial";
  const toggle = ({ detail: clicks }: MouseEvent): void => {
    // The second half of a double click would undo the first.
    if (clicks > 1) return;
    if (isPlaying) {
      workbench.stop();
      return;
    }
    workbench.guide.value = "trial";
    void trialsOf(workbench).play();
  };
  return (
    <button type="button" disabled={!workbench.library.isLoaded.value} onClick={toggle}>
      {isPlaying ? t("Stop the games") : t("Play 100 games")}
    </button>
  );
}

/** A square for each game, which fills in as it is played. */
function Squares({ games }: { games: readonly Summary[] }): JSX.Element {
  return (
    <div
      class="trial-squares"
      role="progressbar"
      aria-label={t("Games played")}
      aria-valuenow={games.length}
      aria-valuemax={TRIAL_GAMES}
    >
      {Array.from({ length: TRIAL_GAMES }, (_, number) => (
        <i key={number} data-result={games[number]?.result} />
      ))}
    </div>
  );
}

function Losses({ trials, trial }: { trials: Trials; trial: Trial }): JSX.Element | null {
  const [opened, setOpened] = useState<number>();
  const losses = lossesOf(trial.games);
  if (losses.length === 0) return null;
  const fault = trial.games.find((game) => game.fault)?.fault;
  const open = (number: number): void => {
    setOpened(number);
    void trials.open(trial, number);
  };
  return (
    <div class="trial-losses stack tight">
      <h3 class="heading">{t("Why it lost. Pick a game to see it.")}</h3>
      {losses.map(([cause, numbers]) => (
        <details key={cause} open={losses.length === 1 || cause === "fault"}>
          <summary>{labelled(t(LOSS_NAMES[cause]), String(numbers.length))}</summary>
          {cause === "fault" && fault && <FaultNote fault={fault} />}
          <div class="trial-games">
            {numbers.map((number) => (
              <button
                key={number}
                type="button"
                class="small"
                aria-label={t("Game {number}", { number: number + 1 })}
                aria-pressed={number === opened}
                onClick={() => open(number)}
              >
                {number + 1}
              </button>
            ))}
          </div>
        </details>
      ))}
    </div>
  );
}

function Findings({ trials, trial }: { trials: Trials; trial: Trial }): JSX.Element {
  if (!hasWinners(trial))
    return (
      <p>
        {t("Nobody wins in this game, so compare the scores.")} <b>{describeScore(trial)}</b>
      </p>
    );
  const before = trials.before(trial);
  const change = before && describeChange(trial, before);
  const rivalFaults = trial.games.filter(({ rivalFailed }) => rivalFailed).length;
  return (
    <>
      <p>
        <b>{describeLead(trial)}</b> {describeInterval(trial)}
      </p>
      {change && (
        <p>
          <b>{change[0]}</b> {change[1]}
        </p>
      )}
      {rivalFaults > 0 && (
        <p>{t("Games that the rival’s program lost by a mistake: {count}", { count: rivalFaults })}</p>
      )}
      {PRESETS[trial.preset].settings.winBy === "score" && <p>{describeScore(trial)}</p>}
    </>
  );
}

export function TrialPanel({ workbench }: PanelProps): JSX.Element {
  const trials = trialsOf(workbench);
  const trial = trials.latest.value;
  const breakdown = trials.breakdown.value;
  const games = trial?.games ?? [];
  const finished = games.length === TRIAL_GAMES ? trial : null;
  const { preset, rival } = trial ?? { preset: workbench.preset.value, rival: workbench.rival.value };
  const rivalName = typeof rival === "string" ? t(LEVEL_NAMES[rival]) : rival.name;
  return (
    <div class="trial">
      <h2>{t("Is it better?")}</h2>
      <p class="quiet">{t("{game}, against {rival}", { game: t(PRESETS[preset].name), rival: rivalName })}</p>
      <Squares games={games} />
      <output name="record">
        {finished && (
          <>
            <span data-result="won">{t("{count} won", { count: countOf(games, "won") })}</span>{" "}
            <span data-result="lost">{t("{count} lost", { count: countOf(games, "lost") })}</span>{" "}
            <span data-result="drawn">{t("{count} drawn", { count: countOf(games, "drawn") })}</span>
          </>
        )}
      </output>
      {!trial && (
        <p>
          {t(
            "One game can be won by luck. Play 100, change your code, and play them again. They start the same way each time, from both sides, so the test is fair.",
          )}
        </p>
      )}
      {trial && !finished && workbench.job.value !== "trial" && (
        <p role="status">
          {breakdown?.isOwn === false
            ? t("The rival’s program broke down, so the games were stopped.")
            : t("The games were stopped before the end, so there is no result.")}
        </p>
      )}
      {breakdown && <FaultNote fault={breakdown.fault} />}
      {finished && (
        <>
          <Findings trials={trials} trial={finished} />
          {finished.program.source !== workbench.program.value.source && (
            <p class="quiet">{t("The code has changed since these games.")}</p>
          )}
          <Losses trials={trials} trial={finished} />
        </>
      )}
    </div>
  );
}
