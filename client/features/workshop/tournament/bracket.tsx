import type { JSX } from "preact";
import type { Tie } from "../../../../shared/features/workshop/tournament/knock-out.ts";
import type { Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { t } from "../../../words/t.ts";
import { EntryName, entryOf } from "./parts.tsx";
import "./bracket.css";

export function roundName({ length }: readonly Tie[]): string {
  if (length === 1) return t("Final");
  if (length === 2) return t("Semi-finals");
  return length === 4 ? t("Quarter-finals") : t("Last {count}", { count: 2 * length });
}

const bringIntoView = (element: HTMLElement | null): void =>
  element?.closest("section")?.scrollTo({ top: element.offsetTop - 4 * element.offsetHeight });

function Slot({ tournament, tie, side }: { tournament: Tournament; tie: Tie; side: number }): JSX.Element {
  const seeded = tie.sides[side];
  if (!seeded) return <p class="quiet">{tie.decidedBy === "bye" ? t("Bye") : "…"}</p>;
  const entry = entryOf(tournament, seeded.entry);
  const fate = tie.winner && (tie.winner.entry === entry.id ? "through" : "out");
  return (
    <p class={`${fate ?? ""} ${entry.isYours ? "own" : ""}`}>
      <small class="quiet">{seeded.rank}</small>
      <EntryName entry={entry} />
      {tie.games.some(({ outcome }) => outcome) && <b>{tie.wins[side]}</b>}
    </p>
  );
}

interface BracketProps {
  tournament: Tournament;
  rounds: readonly Tie[][];
  /** The tie that is on the board. */
  current?: Tie;
}

export function Bracket({ tournament, rounds, current }: BracketProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a large bracket scrolls, and so must take the keyboard
    <section class="card tournament-bracket" aria-label={t("Knock-out")} tabIndex={0}>
      {rounds.map((ties) => (
        <div key={ties.length}>
          <h3 class="heading">{roundName(ties)}</h3>
          <ol>
            {ties.map((tie, index) => (
              <li key={index} aria-current={tie === current} ref={tie === current ? bringIntoView : null}>
                <div>
                  <Slot tournament={tournament} tie={tie} side={0} />
                  <Slot tournament={tournament} tie={tie} side={1} />
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
