// Chooses the game and the rival, and runs the program.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PRESET_IDS, PRESETS, type PresetId } from "../../../../shared/rules/presets.ts";
import { BOT_LEVELS } from "../../../../shared/rules/setting-values.ts";
import { LEVEL_NAMES } from "../../../room/lobby/bot-words.ts";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { t } from "../../../words/t.ts";
import { rivalOf } from "../programs/version-names.ts";
import type { PanelProps } from "../state/workbench.ts";

const GAMES: PresetId[] = [...new Set(["duel" as const, ...PRESET_IDS])];
const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

function GamePicker({ workbench }: PanelProps): JSX.Element {
  const preset = workbench.preset.value;
  return (
    <label class="labelled grow">
      <span>{t("Game")}</span>
      <select
        value={preset}
        title={t(PRESETS[preset].summary)}
        onChange={(event) => workbench.choose(event.currentTarget.value as PresetId)}
      >
        {GAMES.map((id) => (
          <option key={id} value={id}>
            {t(PRESETS[id].name)}
          </option>
        ))}
      </select>
    </label>
  );
}

function RivalPicker({ workbench }: PanelProps): JSX.Element {
  const rival = workbench.rival.value;
  const rivals = [...new Set([...BOT_LEVELS, ...workbench.library.versions.value.map(rivalOf), rival])];
  return (
    <label class="labelled grow">
      <span>{PRESETS[workbench.preset.value].settings.waves ? t("Team-mate") : t("Rival")}</span>
      <select
        onChange={(event) =>
          workbench.choose(workbench.preset.peek(), rivals[event.currentTarget.selectedIndex])
        }
      >
        {rivals.map((each, index) => (
          <option key={index} selected={each === rival}>
            {typeof each === "string" ? t(LEVEL_NAMES[each]) : each.name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function RunBar({ workbench }: PanelProps): JSX.Element {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
      // The editor and the buttons have uses of their own for Enter.
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) void workbench.run();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [workbench]);
  const exercise = workbench.exercise.value;
  return (
    <div class="run-bar">
      <div class="run-pickers row">
        {exercise ? (
          <>
            <IconButton icon="close" label={t("Leave the lesson")} onClick={exercise.leave} />
            <b>{exercise.describe()}</b>
          </>
        ) : (
          <>
            <GamePicker workbench={workbench} />
            <RivalPicker workbench={workbench} />
          </>
        )}
      </div>
      <div class="run-buttons">
        <button type="button" disabled={!workbench.job.value} onClick={() => workbench.stop()}>
          {t("Stop")}
        </button>
        <button
          type="button"
          class="primary"
          aria-keyshortcuts="Control+Enter Meta+Enter"
          onClick={() => workbench.run()}
        >
          <Icon name="play" />
          {t("Run")}
          <span class="roomy" aria-hidden="true">
            <kbd>{IS_APPLE ? "⌘ ↩" : t("Ctrl+Enter")}</kbd>
          </span>
        </button>
      </div>
    </div>
  );
}
