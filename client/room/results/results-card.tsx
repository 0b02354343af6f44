import type { ComponentChildren, JSX } from "preact";
import type { LastMatch } from "../../../shared/protocol/records.ts";
import { Swatch } from "../../board/swatch.tsx";
import { replayPath } from "../../platform/router.ts";
import { SiteLink } from "../../ui/links.tsx";
import { shownName } from "../../words/names.ts";
import { t, tError } from "../../words/t.ts";
import { Slot } from "../feature.tsx";
import { ClipLink } from "../highlight/clip-link.tsx";
import { StartButton } from "../panels/start-button.tsx";
import { Totals } from "../panels/totals.tsx";
import type { RoomProps } from "../room-props.ts";
import { type MatchStandings, placeOf } from "../state/figures.ts";
import { OwnResult } from "./own-result.tsx";
import { Glance, Placings } from "./placings.tsx";
import "./results-card.css";
import "./screen-layout.css";

type ResultsProps = RoomProps & { outcome: string };

interface Ending {
  match: LastMatch;
  standings: MatchStandings;
}

const MAX_WINNERS_PICTURED = 4;

/** The final snapshot can arrive before the room's update, while `lastMatch` still names the match before. */
const endingOf = ({ state, room: { phase, lastMatch } }: RoomProps): Ending | null =>
  phase === "results" && lastMatch ? { match: lastMatch, standings: state.standings.value } : null;

/** Each of this screen's players, or the winners if nobody here played. */
function Summary({
  outcome,
  glance,
  ...props
}: ResultsProps & Ending & { glance?: JSX.Element }): JSX.Element {
  const { state, standings } = props;
  const own = standings.snakes.filter(({ id }) => state.ownIds.value.includes(id));
  const heading = <h2>{outcome}</h2>;
  if (own[0] && state.you.value) {
    return (
      <OwnResult {...props} snake={own[0]} glance={glance}>
        {heading}
      </OwnResult>
    );
  }
  const winners = standings.snakes.filter(({ id, left }) => !left && placeOf(standings, id)?.place === 1);
  return (
    <>
      <div class="winners">
        {own.length === 0 &&
          winners.slice(0, MAX_WINNERS_PICTURED).map((snake) => <Swatch key={snake.id} of={snake} />)}
        {heading}
      </div>
      {glance}
      {own.map((snake) => (
        <OwnResult key={snake.id} {...props} snake={snake}>
          <h3>
            <bdi>{shownName(snake.name)}</bdi>
          </h3>
        </OwnResult>
      ))}
    </>
  );
}

/** Whether the match that just ended is on disk, and where to find it. */
export function MatchRecord({
  savedId,
  error,
  children,
}: {
  savedId: string | null;
  error?: Error;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <p class="match-record" role="status">
      <span class="quiet">{error ? tError(error) : savedId ? t("Saved") : t("Saving…")}</span>
      {savedId && (
        <SiteLink to={replayPath(savedId)} newTab>
          {t("Watch the replay")}
        </SiteLink>
      )}
      {savedId && <ClipLink matchId={savedId}>{t("Make a GIF")}</ClipLink>}
      {savedId && children}
    </p>
  );
}

function WhatNext(props: RoomProps): JSX.Element {
  const { state, actions } = props;
  return (
    <div class="what-next">
      <StartButton {...props} label={t("Play again")} />
      <div class="others">
        {state.mode !== "controller" && <Slot {...props} name="whatNext" />}
        {state.picksGame.value && (
          <button type="button" onClick={actions.returnToLobby}>
            {t("Change the game")}
          </button>
        )}
      </div>
    </div>
  );
}

/** The frame of any results. The `buttons` stay in view however far the rest is scrolled. */
export function ResultsFrame({
  buttons,
  children,
}: {
  buttons: JSX.Element;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="results card" aria-label={t("Results")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div class="story" tabIndex={0}>
        {children}
      </div>
      {buttons}
    </section>
  );
}

export function ResultsCard(props: ResultsProps): JSX.Element {
  const { state, room } = props;
  const ending = endingOf(props);
  const hasTable = state.standings.value.snakes.length > 1 || !state.ownSnake.value;
  return (
    <ResultsFrame buttons={<WhatNext {...props} />}>
      {room.shelved && (
        <p class="heading">
          <bdi>{shownName(room.shelved.name)}</bdi>
        </p>
      )}
      {ending && <Summary {...props} {...ending} glance={<Glance {...props} {...ending} />} />}
      {ending && <Slot {...props} name="stakes" />}
      {ending && hasTable && <Placings {...props} standings={ending.standings} />}
      {!state.inFirstGame.value && <Slot {...props} name="offers" />}
      {room.standings.some(({ matches }) => matches > 1) && <Totals {...props} />}
      {ending && (
        <MatchRecord savedId={ending.match.saved ? ending.match.id : null}>
          <Slot {...props} name="matchLinks" />
        </MatchRecord>
      )}
    </ResultsFrame>
  );
}

/** A controller shows only its own player's result. The rest is on the big screen. */
export function ControllerResults(props: ResultsProps): JSX.Element {
  const ending = endingOf(props);
  return (
    <section class="pad-results card" aria-label={t("Results")}>
      <div class="story">
        {ending && <Summary {...props} {...ending} />}
        {ending && <Slot {...props} name="stakes" />}
      </div>
      <WhatNext {...props} />
    </section>
  );
}
