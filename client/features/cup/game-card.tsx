// The card of the next game: its poster, its rules, and each player's part in it.
import type { JSX } from "preact";
import { teamOf } from "../../board/palette.ts";
import { Swatch } from "../../board/swatch.tsx";
import { Slot } from "../../room/feature.tsx";
import { GameArt } from "../../room/lobby/game-art.tsx";
import { HowToSteer } from "../../room/play/notes.tsx";
import { isolate } from "../../room/wording/format.ts";
import { describeBoost } from "../../room/wording/powers.ts";
import { describeGoal, gameSummary } from "../../room/wording/room.ts";
import { Icon } from "../../ui/icon.tsx";
import { listOf, t } from "../../words/t.ts";
import type { CupProps } from "./parts.tsx";
import { Finalists, StepHeading } from "./parts.tsx";
import { describeMissingFinalist, describeWeight, isFinal, onlyWatch } from "./progress.ts";
import { gameTitle } from "./words.ts";
import "./cup-games.css";

/** One player is told their own team. A shared screen lists every team. */
function Teams({ state, room: { lineUp, settings } }: CupProps): JSX.Element {
  const own = lineUp.find(({ id }) => id === state.you.value)?.team ?? null;
  const teams = own === null ? Array.from({ length: settings.teams ?? 0 }, (_, team) => team) : [own];
  const namesIn = (team: number): string =>
    listOf(lineUp.flatMap((entry) => (entry.team === team ? isolate(entry.name) : [])));
  return (
    <>
      {teams.map((team) => (
        <p key={team} class="cup-team">
          <Swatch of={teamOf(team)} />{" "}
          <b>
            {own === null ? t(teamOf(team).name) : t("Your team: {team}", { team: t(teamOf(team).name) })}
          </b>{" "}
          {own === null && namesIn(team)}
        </p>
      ))}
    </>
  );
}

function Controls(props: CupProps): JSX.Element | null {
  const { state, room, cup } = props;
  if (onlyWatch(cup, state.ownIds.value))
    return (
      <p class="how">
        {state.mode === "party" ? t("Everyone else cheers!") : t("You watch this one, and can cheer!")}
      </p>
    );
  if (state.anyonePlays.value) {
    return (
      <p class="how">
        <HowToSteer {...props} />
      </p>
    );
  }
  return room.settings.boost ? (
    <p class="how">
      <Icon name="boost" /> {describeBoost()}
    </p>
  ) : null;
}

export function GameCard(props: CupProps): JSX.Element {
  const { room, cup } = props;
  const { summary, preset, shelved } = cup.current;
  const weight = describeWeight(cup.weight);
  const missing = describeMissingFinalist(cup);
  // The goal is worded for a game with rivals, even if none has joined yet.
  const snakes = Math.max(2, room.lineUp.length);
  return (
    <div class="game-card">
      {isFinal(cup) ? <Finalists {...props} /> : <GameArt preset={preset} />}
      <div class="title">
        <StepHeading>{gameTitle(cup.current)}</StepHeading>
        {weight && <b class="cup-tag">{weight}</b>}
      </div>
      {missing ? <p class="aim">{missing}</p> : <p>{shelved ? gameSummary(room) : t(summary)}</p>}
      {!isFinal(cup) && <p class="aim">{describeGoal(preset, room.settings, snakes, t("Goal"))}</p>}
      <Teams {...props} />
      <Slot {...props} name="stakes" />
      {!missing && <Controls {...props} />}
    </div>
  );
}
