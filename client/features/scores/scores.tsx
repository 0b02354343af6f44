import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { ScoreBoard } from "../../../shared/protocol/records.ts";
import { COMPANIES, type Company, PERIODS, type Period } from "../../../shared/protocol/records.ts";
import { DEFAULT_PRESET, PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import { hasBoards, rankedSpeeds } from "../../../shared/rules/ranking.ts";
import { msg } from "../../../shared/words.ts";
import { GAME_ORDER } from "../../games/index.ts";
import { modeTextOf } from "../../games/text.ts";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { SpeedChoice } from "../../menu/speed-choice.tsx";
import { apiUrl, request, whoAsks } from "../../platform/api.ts";
import { router } from "../../platform/router.ts";
import { Choice } from "../../ui/choice.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { HomeButton } from "../../ui/links.tsx";
import { t, tError } from "../../words/t.ts";
import type { BoardChoice } from "./link.tsx";
import { boardQuery, scoresPath } from "./link.tsx";
import { ScoreTable } from "./score-table.tsx";
import "./scores.css";

const PRESETS_WITH_BOARDS = GAME_ORDER.filter(hasBoards);

/** Reads which score board a query asks for. Whatever it leaves out or gets wrong has a default. */
function readBoardChoice(search: string): BoardChoice {
  const query = new URLSearchParams(search);
  const named = <T,>(name: keyof BoardChoice, options: readonly T[]): T | undefined =>
    options.find((option) => String(option) === query.get(name));
  const preset = named("preset", PRESETS_WITH_BOARDS) ?? DEFAULT_PRESET;
  return {
    preset,
    tickMs: named("tickMs", rankedSpeeds(preset)) ?? PRESETS[preset].settings.tickMs,
    period: named("period", PERIODS) ?? "all",
    company: named("company", COMPANIES) ?? "alone",
  };
}

const PERIOD_NAMES: Record<Period, string> = {
  today: msg("Today"),
  week: msg("This week"),
  all: msg("All time"),
};
const COMPANY_NAMES: Record<Company, string> = { alone: msg("Alone"), together: msg("With others") };

const fetchScores = (choice: BoardChoice): Promise<ScoreBoard> =>
  request(apiUrl(`scores${boardQuery(choice)}`), { headers: whoAsks() });

function Board({ search }: { search: string }): JSX.Element {
  const { value: board, error } = useLoaded(
    useCallback(() => fetchScores(readBoardChoice(search)), [search]),
  );
  if (error)
    return (
      <p class="problem" role="alert">
        {tError(error)}
      </p>
    );
  if (!board) return <p class="invited quiet">{t("Loading…")}</p>;
  const { company, preset } = readBoardChoice(search);
  return (
    <ScoreTable
      heading={modeTextOf(PRESETS[preset].settings)?.score?.heading() ?? t("Score")}
      scores={board.scores}
      own={board.own.filter((score) => score.company === company)}
    />
  );
}

export function Scores(): JSX.Element {
  const { search } = router.address.value;
  const choice = readBoardChoice(search);
  const change = (changes: Partial<BoardChoice>): void =>
    router.replace(scoresPath({ ...choice, ...changes }));
  const pickPreset = (preset: PresetId): void => change({ preset, tickMs: PRESETS[preset].settings.tickMs });
  return (
    <MenuLayout class="scores">
      <header class="row spread">
        <h2>{t("Scores")}</h2>
        <select
          aria-label={t("Game")}
          value={choice.preset}
          onChange={(event) => pickPreset(event.currentTarget.value as PresetId)}
        >
          {PRESETS_WITH_BOARDS.map((id) => (
            <option key={id} value={id}>
              {t(PRESETS[id].name)}
            </option>
          ))}
        </select>
      </header>
      <SpeedChoice preset={choice.preset} tickMs={choice.tickMs} onPick={(tickMs) => change({ tickMs })} />
      <div class="basics">
        <Choice
          legend={t("When (UTC)")}
          options={PERIODS}
          value={choice.period}
          show={(period) => t(PERIOD_NAMES[period])}
          onPick={(period) => change({ period })}
        />
        <Choice
          legend={t("How it was played")}
          options={COMPANIES}
          value={choice.company}
          show={(company) => t(COMPANY_NAMES[company])}
          onPick={(company) => change({ company })}
        />
      </div>
      <div class="score-board" aria-live="polite">
        <Board key={search} search={search} />
      </div>
      <HomeButton />
    </MenuLayout>
  );
}
