// The workshop's page: a guide, the editor and the board, side by side.
import { computed, effect } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { PRESET_IDS } from "../../../shared/rules/presets.ts";
import { BOT_LEVELS } from "../../../shared/rules/setting-values.ts";
import { msg } from "../../../shared/words.ts";
import { router } from "../../platform/router.ts";
import { readStored, writeStored } from "../../platform/storage.ts";
import { Choice } from "../../ui/choice.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { t } from "../../words/t.ts";
import { EditorPanel } from "./editor/editor-panel.tsx";
import { Help } from "./help/help.tsx";
import { LessonsPanel } from "./lessons/lessons-panel.tsx";
import { BoardPanel } from "./moments/board-panel.tsx";
import { TestsPanel } from "./moments/tests-panel.tsx";
import { library } from "./programs/index.ts";
import { ProgramsBar } from "./programs-bar/programs-bar.tsx";
import { Sandbox } from "./sandbox/sandbox.ts";
import { SeatButton } from "./seat/seat-button.tsx";
import { type GuideTab, type PanelProps, Workbench } from "./state/workbench.ts";
import { TournamentButton } from "./tournament/tournament-button.tsx";
import { TrialButton, TrialPanel } from "./trial/trial-panel.tsx";
import "./workshop.css";

/** The guide shows one of these at a time. The others stay mounted, and so keep their state. */
const GUIDES: Record<GuideTab, { label: string; Panel: FunctionComponent<PanelProps> }> = {
  lessons: { label: msg("Lessons"), Panel: LessonsPanel },
  help: { label: msg("Help"), Panel: Help },
  tests: { label: msg("Tests"), Panel: TestsPanel },
  trial: { label: msg("Results"), Panel: TrialPanel },
};

function Guide({ workbench }: PanelProps): JSX.Element {
  const { guide } = workbench;
  return (
    <aside class="workshop-guide card">
      <Choice
        legend={t("Guide")}
        options={Object.keys(GUIDES) as GuideTab[]}
        value={guide.value}
        onPick={(tab) => (guide.value = tab)}
        show={(tab) => t(GUIDES[tab].label)}
      />
      {Object.entries(GUIDES).map(([tab, { label, Panel }]) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        <section key={tab} aria-label={t(label)} tabIndex={0} hidden={tab !== guide.value}>
          <Panel workbench={workbench} />
        </section>
      ))}
      <TrialButton workbench={workbench} />
    </aside>
  );
}

/** Where the panels are stacked, each run brings the board into view, unless there is a fault to read. */
function followRuns({ shown, fault }: Workbench): () => void {
  const showing = computed(() => shown.value?.key);
  return showing.subscribe((key) => {
    if (key && !fault.peek()) document.querySelector(".workshop-board")?.scrollIntoView({ block: "start" });
  });
}

/** The tab keeps its game and its rival's level through a reload, and through a visit to a room. */
function keepChoice(workbench: Workbench): () => void {
  const stored = readStored("sessionStorage", "workshop.choice");
  const preset = PRESET_IDS.find((id) => id === stored.preset);
  const level = BOT_LEVELS.find((each) => each === stored.rival);
  if (preset) workbench.choose(preset, level);
  return effect(() => {
    const rival = workbench.rival.value;
    writeStored("sessionStorage", "workshop.choice", {
      preset: workbench.preset.value,
      rival: typeof rival === "string" ? rival : null,
    });
  });
}

function Page(): JSX.Element {
  const workbench = useMemo(() => new Workbench(library, (language) => new Sandbox(language)), []);
  useEffect(() => () => workbench.close(), [workbench]);
  useLayoutEffect(() => keepChoice(workbench), [workbench]);
  useEffect(() => followRuns(workbench), [workbench]);
  const isLoaded = library.isLoaded.value;
  useEffect(() => void (isLoaded && workbench.prepare()), [workbench, isLoaded, workbench.language.value]);
  return (
    <main class="workshop">
      <header class="workshop-header row">
        <div class="row">
          <IconButton icon="back" label={t("Home")} onClick={() => router.go("/")} />
          <h1>{t("Workshop")}</h1>
        </div>
        <ProgramsBar workbench={workbench} />
        <nav class="row">
          <SeatButton workbench={workbench} />
          <TournamentButton workbench={workbench} />
        </nav>
      </header>
      <Guide workbench={workbench} />
      {isLoaded && <EditorPanel workbench={workbench} />}
      <section class="workshop-board card" aria-label={t("Board")}>
        <BoardPanel workbench={workbench} />
      </section>
    </main>
  );
}

/** It begins afresh for another player, so that nothing of the last one's work is left to see or to undo. */
export function Workshop(): JSX.Element {
  return <Page key={library.playerChanges.value} />;
}
