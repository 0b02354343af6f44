import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RoomProps } from "../../room/room-props.ts";
import { t } from "../../words/t.ts";
import { describeLead, type GhostRun, leadOf, nameOf } from "./race.ts";

interface RaceProps extends RoomProps {
  runs: ReadonlySignal<GhostRun[]>;
  elapsedMs: ReadonlySignal<number>;
}

/** Each ghost with its final score, and how it stands against the player just now. */
export function RaceStrip({ state, runs, elapsedMs }: RaceProps): JSX.Element | null {
  if (runs.value.length === 0) return null;
  const score = state.standings.value.snakes[0]?.score ?? 0;
  return (
    <ul class="race" aria-label={t("Ghosts")}>
      {runs.value.map((run) => {
        const lead = leadOf(run, elapsedMs.value, score);
        return (
          <li key={run.id}>
            <bdi class="name">{nameOf(run)}</bdi>
            <span translate={false}>({run.score})</span>
            <b class={lead < 0 ? "trails" : ""}>{describeLead(lead)}</b>
          </li>
        );
      })}
    </ul>
  );
}
