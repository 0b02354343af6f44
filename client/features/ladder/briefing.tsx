import type { JSX } from "preact";
import { temperamentOf } from "../../../shared/bots/characters.ts";
import type { Temperament } from "../../../shared/bots/model/styles.ts";
import type { Progress } from "../../../shared/features/ladder/progress.ts";
import { STAGES, type Stage } from "../../../shared/features/ladder/stages.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { applyOverrides } from "../../../shared/rules/resolve-settings.ts";
import { MapPreview } from "../../room/lobby/map-preview.tsx";
import { rich, t } from "../../words/t.ts";
import { Face } from "./face.tsx";
import { Goals } from "./stars.tsx";
import { LEVEL_WORDS, STAGE_WORDS, TEMPERAMENT_WORDS } from "./words.ts";

/** All that a player should know before an attempt: the rival, the map, the lesson and the stars. */
export function Briefing({ stage, progress }: { stage: Stage; progress: Progress | undefined }): JSX.Element {
  const { id, number, rival, preset, rules } = stage;
  const settings = applyOverrides(PRESETS[preset].settings, rules);
  return (
    <>
      <header class="rival">
        <Face stage={stage} />
        <div>
          <p class="heading">{t("Rival {number} of {total}", { number, total: STAGES.length })}</p>
          <h2 translate={false}>{rival.name}</h2>
          <p class="quiet small">
            {t(TEMPERAMENT_WORDS[temperamentOf(rival.name) as Temperament])} {t(LEVEL_WORDS[rival.level])}
          </p>
          {rival.slow && (
            <p class="quiet small">
              {rich("The {sign} marks a rival that moves more slowly than you.", {
                sign: <span class="hand">+</span>,
              })}
            </p>
          )}
        </div>
      </header>
      <div class="lesson">
        <MapPreview room={{ settings, lineUp: [], players: [] }} />
        <h3>{t(STAGE_WORDS[id].title)}</h3>
        <p>{t(STAGE_WORDS[id].lesson)}</p>
      </div>
      <Goals stage={stage} progress={progress} />
    </>
  );
}
