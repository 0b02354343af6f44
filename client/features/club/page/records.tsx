// The room's records, with their replays.

import type { JSX } from "preact";
import type { ClubRecord, RecordKind } from "../../../../shared/features/club/club.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { msg } from "../../../../shared/words.ts";
import { modeTextOf } from "../../../games/text.ts";
import { replayPath } from "../../../platform/router.ts";
import { GameArt } from "../../../room/lobby/game-art.tsx";
import { Icon, type IconName } from "../../../ui/icon.tsx";
import { SiteLink } from "../../../ui/links.tsx";
import { labelled, languageTag, t } from "../../../words/t.ts";
import { dateOf } from "../data/words.ts";
import { type ClubProps, Who } from "./parts.tsx";

const FEATS: Record<Exclude<RecordKind, "score">, { icon: IconName; title: string }> = {
  run: { icon: "boost", title: msg("Most wins in a row") },
  length: { icon: "send", title: msg("Longest snake") },
  cutOffs: { icon: "cut", title: msg("Most cut-offs in a match") },
};

function RecordTile({ kind, preset, value, holder, at, matchId, hasReplay }: ClubRecord): JSX.Element {
  const { name, settings } = PRESETS[preset];
  const feat = kind === "score" ? null : FEATS[kind];
  const title = feat
    ? t(feat.title)
    : labelled(t(name), modeTextOf(settings)?.score?.heading() ?? t("Points"));
  return (
    <li class="club-tile club-record">
      {feat ? (
        <span class="emblem" aria-hidden="true">
          <Icon name={feat.icon} />
        </span>
      ) : (
        <GameArt preset={preset} />
      )}
      <span class="grow">
        <span class="heading">{title}</span>
        <Who person={holder} />
        <span class="quiet small">{dateOf(at)}</span>
      </span>
      <span class="figure">
        <b>{value.toLocaleString(languageTag())}</b>
        {hasReplay && (
          <SiteLink to={replayPath(matchId)} label={labelled(t("Replay"), title)} newTab>
            {t("Replay")}
          </SiteLink>
        )}
      </span>
    </li>
  );
}

export function Records({ records }: { records: ClubRecord[] }): JSX.Element {
  const featsFirst = records.toSorted((a, b) => Number(a.kind === "score") - Number(b.kind === "score"));
  return (
    <ul class="club-tiles">
      {featsFirst.map((record) => (
        <RecordTile key={record.kind + record.preset} {...record} />
      ))}
    </ul>
  );
}

export function RecordsView({ club: { records } }: ClubProps): JSX.Element {
  return records.length > 0 ? (
    <Records records={records} />
  ) : (
    <p class="quiet">{t("No record has been set yet.")}</p>
  );
}
