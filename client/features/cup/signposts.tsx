// The ways into a cup: from the lobby, the results, the toolbar and an invitation.

import type { JSX } from "preact";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { Swatch } from "../../board/swatch.tsx";
import type { RoomProps } from "../../room/room-props.ts";
import { gameName } from "../../room/wording/room.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { SiteLink } from "../../ui/links.tsx";
import { shownName } from "../../words/names.ts";
import { languageTag, t } from "../../words/t.ts";
import "./cup-lobby.css";

export const cupPath = (id: string): string => `/cup/${encodeURIComponent(id)}`;

export function StartCupButton({ state, openPanel }: RoomProps): JSX.Element | null {
  if (!state.isHost.value) return null;
  return (
    <button type="button" class="start-cup" onClick={() => openPanel("new-cup")}>
      <Icon name="trophy" />
      <b>{t("Start a cup")}</b> <span>{t("A run of games, a final and one champion")}</span>
    </button>
  );
}

/** The winners of the room's latest cup, linked to its page. */
export function Champions({ room }: RoomProps): JSX.Element | null {
  const champions = room.champions.filter(({ cupId }) => cupId === room.champions[0]?.cupId);
  if (champions.length === 0) return null;
  return (
    <section class="champions" aria-label={t("Champions")}>
      <h2 class="heading">{t("Champions")}</h2>
      <ol>
        {champions.map((champion, index) => (
          <li key={index}>
            <SiteLink to={cupPath(champion.cupId)} newTab>
              <Swatch of={champion} />
              <bdi class="name">{shownName(champion.name)}</bdi>
              <span class="quiet small">
                {new Date(champion.at).toLocaleDateString(languageTag(), { day: "numeric", month: "short" })}
              </span>
            </SiteLink>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function TableButton({ room, openPanel }: RoomProps): JSX.Element | null {
  return room.cup && <IconButton icon="trophy" label={t("The cup")} onClick={() => openPanel("cup")} />;
}

export function RunningCup({ room }: { room: RoomInfo }): JSX.Element | null {
  const { cup } = room;
  if (!cup) return null;
  const { stage, game, games, current, finalists } = cup;
  const step =
    stage === "table"
      ? t("After game {game} of {games}. You can still join.", { game, games })
      : t("Game {game} of {games}: {title}. You can still join.", {
          game,
          games,
          title: gameName(room, current.title),
        });
  return (
    <p>
      <b>
        <span aria-hidden="true">🏆</span> {t("A cup is on.")}
      </b>{" "}
      {finalists.length > 0 ? t("It is at its final. Come and cheer!") : step}
    </p>
  );
}
