// The club's page: as a dialog in its room, and at `/club/CODE`.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Club } from "../../../../shared/features/club/club.ts";
import { msg } from "../../../../shared/words.ts";
import { Portrait } from "../../../board/swatch.tsx";
import { MenuLayout } from "../../../menu/menu-layout.tsx";
import { ApiError } from "../../../platform/api.ts";
import { router, siteRoot } from "../../../platform/router.ts";
import { SITE_REFRESH_MS, sharedRoot } from "../../../platform/site.ts";
import type { PageProps } from "../../../room/feature.tsx";
import { RoomDialog } from "../../../room/panels/panel-dialog.tsx";
import type { DialogProps } from "../../../room/room-props.ts";
import { roomTitle } from "../../../room/wording/room.ts";
import { Choice } from "../../../ui/choice.tsx";
import { CopyField } from "../../../ui/copy-field.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { HomeButton } from "../../../ui/links.tsx";
import { t } from "../../../words/t.ts";
import { type LoadedClub, useClub } from "../data/load-club.ts";
import { countCups, countMatches } from "../data/words.ts";
import { EndSeason } from "./end-season.tsx";
import { EveningsView } from "./evenings.tsx";
import { GamesView } from "./games.tsx";
import { HeadToHeadView } from "./head-to-head.tsx";
import { type ClubProps, Fold } from "./parts.tsx";
import { RecordsView } from "./records.tsx";
import { SeasonView } from "./season.tsx";
import "./club-page.css";

const VIEWS = {
  season: { label: msg("Season"), View: SeasonView },
  games: { label: msg("Games"), View: GamesView },
  rivals: { label: msg("Rivals"), View: HeadToHeadView },
  records: { label: msg("Records"), View: RecordsView },
  evenings: { label: msg("Evenings"), View: EveningsView },
};
type ViewName = keyof typeof VIEWS;
const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];
const FIRST_VIEW: ViewName = "season";

const viewIn = (search: string): ViewName =>
  VIEW_NAMES.find((name) => name === new URLSearchParams(search).get("view")) ?? FIRST_VIEW;

const clubPath = (code: string, view: ViewName): string =>
  `/club/${code}${view === FIRST_VIEW ? "" : `?view=${view}`}`;

function Banner({ club }: { club: Club }): JSX.Element {
  const { evenings, matches, cups } = club.counts;
  const counts = [
    t("{count, plural, one {# evening} other {# evenings}}", { count: evenings }),
    countMatches(matches),
    ...(cups > 0 ? [countCups(cups)] : []),
  ];
  return (
    <header class="club-banner">
      <h2>
        <bdi translate={false}>{roomTitle(club)}</bdi>
      </h2>
      {matches > 0 && (
        <p>
          {counts.map((count) => (
            <span key={count}>{count}</span>
          ))}
        </p>
      )}
    </header>
  );
}

function Empty(): JSX.Element {
  return (
    <div class="club-empty">
      <div class="row">
        <Portrait of={{ colour: "orange", pattern: "stripes" }} />
        <Portrait of={{ colour: "sky", pattern: "dots" }} />
      </div>
      <h3>{t("Every club starts with one match")}</h3>
      <p class="quiet">
        {t("Play one with a friend. From then on, this page keeps your table, rivalries and records.")}
      </p>
    </div>
  );
}

function ClubLink({ code, viewName }: { code: string; viewName: ViewName }): JSX.Element {
  const { value: root = siteRoot } = useLoaded(sharedRoot, SITE_REFRESH_MS);
  return (
    <>
      <CopyField link={root + clubPath(code, viewName)} label={t("Link")} />
      <p class="quiet small">{t("Whoever has this link also has the room’s code.")}</p>
    </>
  );
}

interface ContentsProps extends LoadedClub, Omit<ClubProps, "club"> {
  viewName: ViewName;
  onPickView(name: ViewName): void;
  children?: ComponentChildren;
}

function Contents({
  club,
  error,
  reload,
  viewName,
  onPickView,
  children,
  ...props
}: ContentsProps): JSX.Element {
  const { View } = VIEWS[viewName];
  const isGone = error instanceof ApiError && error.code === "room-not-found";
  return (
    <div class="club stack">
      {club && <Banner club={club} />}
      <Problem error={error} />
      {error && !isGone && (
        <button type="button" onClick={reload}>
          {t("Try again")}
        </button>
      )}
      {!club && !error && <p class="quiet">{t("Loading…")}</p>}
      {club?.people.length === 0 && <Empty />}
      {club && club.people.length > 0 && (
        <>
          <Choice
            legend={t("The club")}
            options={VIEW_NAMES}
            value={viewName}
            onPick={onPickView}
            show={(name) => t(VIEWS[name].label)}
          />
          <View {...props} club={club}>
            {children}
          </View>
          <Fold summary={t("Link to this page")}>
            <ClubLink code={props.code} viewName={viewName} />
          </Fold>
        </>
      )}
    </div>
  );
}

export function ClubDialog(props: DialogProps): JSX.Element {
  const { state, room } = props;
  const loaded = useClub(room);
  const [viewName, setViewName] = useState<ViewName>(FIRST_VIEW);
  return (
    <RoomDialog {...props} label={t("The club")}>
      <Contents
        {...loaded}
        code={room.code}
        ownIds={state.ownIds.value}
        viewName={viewName}
        onPickView={setViewName}
      >
        {loaded.club && <EndSeason {...props} season={loaded.club.season} reload={loaded.reload} />}
      </Contents>
    </RoomDialog>
  );
}

/** Its address holds the chosen view. Picking one adds no step for Back, which leaves the page. */
export function ClubPage({ id: code = "", search }: PageProps): JSX.Element {
  const loaded = useClub({ code });
  // No room tells this page of a new match, so it asks again when the reader comes back to it.
  useEffect(() => {
    const catchUp = (): unknown => document.hidden || loaded.reload();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, [code]);
  return (
    <MenuLayout class="club-page">
      <Contents
        key={code}
        {...loaded}
        code={code}
        ownIds={[]}
        viewName={viewIn(search)}
        onPickView={(view) => router.replace(clubPath(code, view))}
      />
      <div class="tiles">
        {loaded.club && (
          <button type="button" class="primary" onClick={() => router.go(`/r/${code}`)}>
            {t("Go to the room")}
          </button>
        )}
        <HomeButton />
      </div>
    </MenuLayout>
  );
}
