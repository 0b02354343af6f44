// The workshop's page: a guide, the editor and the board, side by side.
import type { FunctionComponent, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { msg } from "../../../shared/words.ts";
import { Choice } from "../../ui/choice.tsx";
import { HomeButton } from "../../ui/links.tsx";
import { t } from "../../words/t.ts";
import { EditorPanel } from "./editor/editor-panel.tsx";
import { Help } from "./help/help.tsx";
import { BoardPanel } from "./moments/board-panel.tsx";
import { TestsPanel } from "./moments/tests-panel.tsx";
import { library } from "./programs/index.ts";
import { ProgramsBar } from "./programs-bar/programs-bar.tsx";
import { Sandbox } from "./sandbox/sandbox.ts";
import { SeatButton } from "./seat/seat-button.tsx";
import { TournamentButton } from "./tournament/tournament-button.tsx";
import { type PanelProps, Workbench } from "./workbench.ts";
import "./workshop.css";

/** The guide shows one of these at a time. The others stay mounted, and so keep their state. */
const GUIDES: { label: string; Panel: FunctionComponent<PanelProps> }[] = [
  { label: msg("Help"), Panel: Help },
  { label: msg("Tests"), Panel: TestsPanel },
];

function Guide({ workbench }: PanelProps): JSX.Element {
  const labels = GUIDES.map(({ label }) => label);
  const [chosen, setChosen] = useState(labels[0]);
  return (
    <aside class="workshop-guide card">
      <Choice legend={t("Guide")} options={labels} value={chosen} onPick={setChosen} show={t} />
      {GUIDES.map(({ label, Panel }) => (
        <section key={label} aria-label={t(label)} hidden={label !== chosen}>
          <Panel workbench={workbench} />
        </section>
      ))}
    </aside>
  );
}

function Page(): JSX.Element {
  const workbench = useMemo(() => new Workbench(library, (language) => new Sandbox(language)), []);
  useEffect(() => () => workbench.close(), [workbench]);
  const isLoaded = library.isLoaded.value;
  useEffect(() => void (isLoaded && workbench.prepare()), [workbench, isLoaded, workbench.language.value]);
  return (
    <main class="workshop">
      <header class="workshop-header row">
        <h1>{t("Workshop")}</h1>
        <ProgramsBar workbench={workbench} />
        <nav class="row">
          <SeatButton workbench={workbench} />
          <TournamentButton workbench={workbench} />
          <HomeButton />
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
