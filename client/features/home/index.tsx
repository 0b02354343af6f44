import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { OwnProfile } from "../../menu/profile.tsx";
import { isClassroom } from "../../platform/preferences.ts";
import { router } from "../../platform/router.ts";
import { findPublicRoom, hostRoom, joinByCode, playNow } from "../../room/entering.ts";
import type { Feature, PageProps } from "../../room/feature.tsx";
import { takeFocus } from "../../ui/hooks.ts";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { t, tError } from "../../words/t.ts";
import { ListedRooms, RecentRooms, ReturnButton, useRecentCodes } from "./rooms.tsx";
import "./home.css";

const IN_LOBBY = { settings: { autoStart: false } };

const codeIn = (form: HTMLFormElement): string => String(new FormData(form).get("code"));

function Way({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick(event: Event): void;
}): JSX.Element {
  return (
    <button type="button" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

function Home({ features }: PageProps): JSX.Element {
  const [problem, setProblem] = useState<Error>();
  const [busy, setBusy] = useState(false);
  const recentCodes = useRecentCodes();
  const attempt = (action: () => Promise<void>) => (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    action()
      .catch(setProblem)
      .finally(() => setBusy(false));
  };

  return (
    <MenuLayout class="home">
      <form class="stack play-now" onSubmit={attempt(playNow)}>
        <OwnProfile />
        <button type="submit" class="primary big" ref={takeFocus}>
          {t("Play")}
        </button>
        <ReturnButton features={features} />
        <div class="kept-row">
          {features.map(({ HomeTile }, index) => HomeTile && <HomeTile key={index} />)}
        </div>
      </form>
      <section class="stack tight with-friends">
        <h2 class="heading">{t("Play with friends")}</h2>
        <div class="ways">
          <Way icon="people" label={t("Create a room")} onClick={attempt(() => hostRoom(IN_LOBBY))} />
          <Way
            icon="screen"
            label={t("Party on this screen")}
            onClick={attempt(() => hostRoom(IN_LOBBY, "party"))}
          />
          {!isClassroom && (
            <Way icon="globe" label={t("Find a public game")} onClick={attempt(findPublicRoom)} />
          )}
        </div>
        <form
          class="row by-code"
          onSubmit={(event) => attempt(() => joinByCode(codeIn(event.currentTarget)))(event)}
        >
          <span data-text={t("Room code or link")}>
            <input
              name="code"
              aria-label={t("Room code")}
              placeholder={t("Room code or link")}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
          </span>
          <button type="submit">{t("Join")}</button>
        </form>
        <p class="problem" role="alert" ref={(line) => problem && line?.scrollIntoView({ block: "nearest" })}>
          {problem && tError(problem)}
        </p>
        {recentCodes.length > 0 && (
          <section class="stack tight">
            <h2 class="heading">{t("Your recent rooms")}</h2>
            <div class="recent-rooms" style={{ "--rows": recentCodes.length }}>
              <RecentRooms key={recentCodes.join()} />
            </div>
          </section>
        )}
        {!isClassroom && <ListedRooms />}
      </section>
      <div class="the-rest">
        {features
          .flatMap(({ homeLink }) => homeLink ?? [])
          .map(({ icon, label, path }) => (
            <Way key={path} icon={icon} label={t(label)} onClick={() => router.go(path)} />
          ))}
      </div>
    </MenuLayout>
  );
}

export const home: Feature = { pages: { "": { Page: Home } } };
