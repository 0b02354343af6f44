import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { MemberInfo } from "../../../shared/protocol/server-messages.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { teamOf } from "../../board/palette.ts";
import { Swatch } from "../../board/swatch.tsx";
import { letterOf } from "../../board/team-letters.ts";
import { Crown } from "../../ui/icon.tsx";
import { NameLabel } from "../../ui/name-label.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { describeTemperament } from "../lobby/bot-words.ts";
import { HelpingHand, shownPlace, WinsAndScore } from "../panels/marks.tsx";
import type { Director } from "../room-props.ts";
import type { MatchStandings, StandingsRow } from "../state/figures.ts";
import "./standings.css";

/** With more rows than this, they are set closer and in two columns. */
const ROOMY_ROWS = 12;

/** Whoever picks the snake that the view follows. */
interface Follower {
  followedId: ReadonlySignal<string | null>;
  follow(id: string | null): void;
}

interface StandingsProps {
  standings: ReadonlySignal<MatchStandings>;
  settings: Settings;
  ownIds?: readonly string[];
  crowned?: Director["crowned"];
  /** The room's players. Those without a snake are listed as up next. */
  players?: readonly MemberInfo[];
  /** Makes each row a button that follows its snake. It is `null` while someone at this screen is playing. */
  follower: Follower | null;
}

function Row({
  settings,
  ownIds = [],
  crowned,
  follower,
  snake,
  letter,
}: StandingsProps & { snake: StandingsRow; letter: string | null }): JSX.Element {
  const { id, name, bot, standIn, alive, left } = snake;
  const temperament = standIn ? null : describeTemperament(name);
  const badge = left ? t("gone") : standIn ? t("stand-in") : bot && !temperament && t("bot");
  const contents = (
    <>
      <span class="place" translate={false}>
        {shownPlace(snake, settings)}
      </span>
      {!left && <Swatch of={snake} letter={letter} />}
      <span class="called">
        {crowned?.ids.includes(id) && <Crown label={crowned.label} />}
        <HelpingHand settings={settings} id={id} />
        <bdi class="name" translate={false}>
          {shownName(name)}
        </bdi>
        <NameLabel name={name} />
        {temperament && bot && <span class="badge temperament">{temperament}</span>}
      </span>
      {badge && (
        <span key={badge} class="badge">
          {badge}
        </span>
      )}
      <WinsAndScore tally={snake} settings={settings} />
    </>
  );
  const isOwn = ownIds.includes(id);
  const followed = follower?.followedId.value === id;
  return (
    <li class={`${isOwn ? "own" : ""} ${alive ? "" : "dead"}`} aria-current={isOwn}>
      {follower && !left ? (
        <button
          type="button"
          title={t("Follow this snake")}
          aria-pressed={followed}
          onClick={() => follower.follow(followed ? null : id)}
        >
          {contents}
        </button>
      ) : (
        <div>{contents}</div>
      )}
    </li>
  );
}

export function Standings(props: StandingsProps): JSX.Element | null {
  const { standings, settings, ownIds = [], players = [] } = props;
  const { teams, snakes } = standings.value;
  const next = players.filter(({ id }) => !snakes.some((snake) => snake.id === id));
  const present = snakes.filter(({ left }) => !left);
  const rows = teams.length + snakes.length + next.length;
  // A player's own row alone would only repeat the figures above the board.
  if (rows <= 1 && snakes.every(({ id }) => ownIds.includes(id))) return null;
  return (
    <section
      class={`standings ${rows > ROOMY_ROWS ? "crowded" : ""}`}
      aria-label={t("Standings")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
    >
      <ol>
        {teams.map((tally, index) => (
          <li key={index} class="team">
            <div>
              <span class="place">{teamOf(index).symbol}</span>
              <Swatch of={teamOf(index)} />
              <span class="name">{t(teamOf(index).name)}</span>
              <WinsAndScore tally={tally} settings={settings} />
            </div>
          </li>
        ))}
        {snakes.map((snake) => (
          <Row key={snake.id} {...props} snake={snake} letter={letterOf(snake, present)} />
        ))}
        {next.map((player) => (
          <li key={player.id} class="dead">
            <div>
              <span class="place" />
              <Swatch of={player} />
              <bdi class="name">{shownName(player.name)}</bdi>
              <span class="badge">{t("up next")}</span>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
