import type { JSX } from "preact";
import { Swatch } from "../../board/swatch.tsx";
import type { RoomProps } from "../../room/room-props.ts";
import { SiteLink } from "../../ui/links.tsx";
import { languageTag, t } from "../../words/t.ts";
import { cupPath } from "./waits.ts";

/** The winners of the room's latest cups, each linked to that cup's page. */
export function Champions({ room, most }: RoomProps & { most?: number }): JSX.Element | null {
  if (room.champions.length === 0) return null;
  // Those who shared a cup are shown together or not at all.
  const cupIds = room.champions.slice(0, most).map(({ cupId }) => cupId);
  const champions = room.champions.filter(({ cupId }) => cupIds.includes(cupId));
  return (
    <section class="champions" aria-label={t("Champions")}>
      <h2 class="heading">{t("Champions")}</h2>
      <ol>
        {champions.map((champion, index) => (
          <li key={index}>
            <SiteLink to={cupPath(champion.cupId)} newTab>
              <Swatch of={champion} />
              <bdi class="name">{champion.name}</bdi>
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
