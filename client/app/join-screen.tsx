import type { JSX } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import type { Role } from "../../shared/protocol/client-messages.ts";
import { Swatch } from "../board/swatch.tsx";
import { MenuLayout } from "../menu/menu-layout.tsx";
import { OwnProfile } from "../menu/profile.tsx";
import { ApiError, fetchRoomToJoin } from "../platform/api.ts";
import { hasTouch } from "../platform/appearance.ts";
import { router, showTitle } from "../platform/router.ts";
import { visitTo } from "../platform/visits.ts";
import { hasBigScreen, roomPath, takeTicket } from "../room/entering.ts";
import { directorOf } from "../room/feature.tsx";
import { PickedGame } from "../room/lobby/game-art.tsx";
import { wayBack } from "../room/returning.ts";
import type { ScreenMode } from "../room/state/seats.ts";
import { roomTitle } from "../room/wording/room.ts";
import { takeFocus, useLoaded } from "../ui/hooks.ts";
import { Problem } from "../ui/lazy.tsx";
import { HomeButton } from "../ui/links.tsx";
import { shownName } from "../words/names.ts";
import { t, tError } from "../words/t.ts";
import { DisconnectedScreen } from "./disconnected-screen.tsx";
import { FEATURES } from "./features.ts";

const REFRESH_ROOM_MS = 4000;
const NAMES_SHOWN = 8;

/** What an invitation opens: who is inside, and one button to join them. */
export function JoinScreen({ code, mode }: { code: string; mode: ScreenMode }): JSX.Element {
  const { value: room, error } = useLoaded(
    useCallback(() => fetchRoomToJoin(code), [code]),
    REFRESH_ROOM_MS,
  );
  const director = room && directorOf(FEATURES, room);
  const isReturning = !!room && !!visitTo(code);
  const goIn = (role: Role, as: ScreenMode): void => {
    takeTicket(code, role, room);
    router.replace(roomPath(code, as));
  };
  useEffect(() => {
    if (!isReturning) return;
    const way = wayBack(room, director);
    // A big screen has nothing to fill in, so it goes straight back.
    if (mode === "party") goIn("spectator", mode);
    else if (way === "seat") goIn("player", mode);
    else if (way) router.replace(way.path);
  }, [isReturning]);
  const name = room ? roomTitle(room) : t("Room {code}", { code });
  showTitle(name);
  if (error instanceof ApiError && error.code === "room-not-found")
    return <DisconnectedScreen ending="gone" />;
  // The page keeps asking the server, so the way in appears as soon as the player is let back in.
  if (error instanceof ApiError && (error.code === "kicked" || error.code === "banned"))
    return <DisconnectedScreen ending="kicked" reason={tError(error)} />;

  const enter = (role: Role, as: ScreenMode) => (event: Event) => {
    event.preventDefault();
    goIn(role, as);
  };
  const isShutOut = room?.locked && !room.known;
  const offersController = mode === "normal" && room && hasBigScreen(room);
  const controllerLabel = t("Be a controller for the big screen");
  const mainMode = offersController && hasTouch() ? "controller" : mode;
  const { players = [], settings } = room ?? {};
  const Invitation = director?.Invitation ?? PickedGame;
  const seats = director?.soloPath ? 1 : settings?.maxPlayers;
  return (
    <MenuLayout>
      <div class="stack tight invited">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        {room && <Invitation room={room} />}
        <ul class="chips">
          {players.slice(0, NAMES_SHOWN).map((player) => (
            <li key={player.id}>
              <Swatch of={player} /> <bdi>{shownName(player.name)}</bdi>
            </li>
          ))}
          {players.length > NAMES_SHOWN && (
            <li>
              {t("{count, plural, one {and # more} other {and # more}}", {
                count: players.length - NAMES_SHOWN,
              })}
            </li>
          )}
        </ul>
        {room && !room.locked && visitTo(code) && (
          <p role="status">{t("Welcome back. If the room still holds your seat, you get it again.")}</p>
        )}
        {room?.locked && (
          <p role="status">
            {isShutOut
              ? t("This room is locked. Ask its host to unlock it, and this page will let you in.")
              : t("This room is locked, but you have been in it, so you can go back.")}
          </p>
        )}
        {!room?.locked && players.length === seats && !visitTo(code) && (
          <p>{t("The room is full. You can watch until a seat is free.")}</p>
        )}
      </div>
      {!isShutOut && (
        <form class="stack" onSubmit={enter(mode === "party" ? "spectator" : "player", mainMode)}>
          <OwnProfile />
          <button type="submit" class={`primary big ${mainMode === mode ? "" : "wordy"}`} ref={takeFocus}>
            {mainMode === mode ? t("Play") : controllerLabel}
          </button>
        </form>
      )}
      {room &&
        mode !== "party" &&
        FEATURES.map(
          ({ Doorstep }, index) =>
            Doorstep && (
              <Doorstep
                key={index}
                room={room}
                isShutOut={!!isShutOut}
                onEnter={() => goIn("player", mainMode)}
              />
            ),
        )}
      <div class="tiles ways-in">
        {room && !hasBigScreen(room) && visitTo(code)?.wasScreen && (
          <button type="button" class="whole-row" onClick={enter("spectator", "party")}>
            {t("Be the big screen")}
          </button>
        )}
        {offersController && !isShutOut && (
          <button
            type="button"
            class="whole-row"
            onClick={enter("player", mainMode === mode ? "controller" : mode)}
          >
            {mainMode === mode ? controllerLabel : t("Play on this screen")}
          </button>
        )}
        {!isShutOut && (
          <button type="button" onClick={enter("spectator", mode)}>
            {t("Just watch")}
          </button>
        )}
        <HomeButton />
      </div>
      <Problem error={error} />
    </MenuLayout>
  );
}
