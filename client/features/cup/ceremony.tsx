import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { CupRow } from "../../../shared/features/cup/cup.ts";
import { Confetti } from "../../board/confetti.tsx";
import { Portrait } from "../../board/swatch.tsx";
import { ClipLink } from "../../room/highlight/clip-link.tsx";
import { QrCode, useInvitation } from "../../room/panels/invite.tsx";
import { ordinal } from "../../room/wording/format.ts";
import { playSound } from "../../sound/speaker.ts";
import { SiteLink } from "../../ui/links.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { explainFinal } from "./outcome.ts";
import type { CupProps } from "./parts.tsx";
import { LeaderCrown, StepHeading } from "./parts.tsx";
import { describeChampion, podiumOf, rowsOf } from "./progress.ts";
import { cupPath } from "./signposts.tsx";
import { describeCupAward } from "./words.ts";
import "./cup-ceremony.css";

/** More awards than `few` shrink the podium, and more than `several` shrink the awards too. */
const AWARDS = { few: 6, several: 12 };

function Podium({ cup }: CupProps): JSX.Element | null {
  const rows = podiumOf(cup);
  if (rows.length === 0) return null;
  return (
    <ol class="cup-podium" aria-label={t("Podium")}>
      {rows.map((row) => (
        <li key={row.id} data-place={row.place}>
          {row.place === 1 && <LeaderCrown />}
          <Portrait of={row} />
          <bdi class="name">{shownName(row.name)}</bdi>
          <p class="step">
            <b>{ordinal(row.place)}</b>{" "}
            {t("{points, plural, one {# point} other {# points}}", { points: row.points })}
          </p>
        </li>
      ))}
    </ol>
  );
}

function Awards({ rows, own }: { rows: CupRow[]; own?: true }): JSX.Element | null {
  if (rows.length === 0) return null;
  const amount = rows.length > AWARDS.several ? "many" : rows.length > AWARDS.few ? "several" : "";
  return (
    <ul class={`cup-awards ${own ? "own-awards" : amount}`} aria-label={own ? t("Your award") : t("Awards")}>
      {rows.map((row) => {
        if (!row.award) return null;
        const { emoji, title, detail } = describeCupAward(row.award);
        return (
          <li key={row.id}>
            <i aria-hidden="true">{emoji}</i>
            <span class="name">
              {ordinal(row.place)} <bdi>{shownName(row.name)}</bdi>
            </span>
            <b>{title}</b>
            <span class="detail">{detail}</span>
          </li>
        );
      })}
    </ul>
  );
}

export function Ceremony(props: CupProps): JSX.Element {
  const { state, cup } = props;
  useEffect(() => playSound("win"), []);
  const own = rowsOf(cup, state.ownIds.value);
  const explanation = explainFinal(cup.latest, cup.table);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <div class="ceremony" tabIndex={0}>
      <Confetti />
      <StepHeading>{describeChampion(cup, state.you.value)}</StepHeading>
      {explanation && <p class="own-place">{explanation}</p>}
      <Awards rows={own} own />
      <Podium {...props} />
      <Awards rows={cup.table.filter((row) => !own.includes(row))} />
    </div>
  );
}

/** The way to the cup's lasting page. */
export function Keepsake({ state, room, cup }: CupProps): JSX.Element {
  const { root } = useInvitation();
  const path = cupPath(cup.id);
  return (
    <section class="card keepsake" aria-label={t("The cup’s page")}>
      {state.mode === "party" && <h2>{t("Scan to keep it")}</h2>}
      {state.mode === "party" && <QrCode link={root + path} />}
      <SiteLink to={path} newTab>
        {t("The table, awards and replays")}
      </SiteLink>
      {room.lastMatch?.saved && (
        <ClipLink matchId={room.lastMatch.id}>{t("Make a GIF of the last game")}</ClipLink>
      )}
    </section>
  );
}
