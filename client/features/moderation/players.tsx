// The admin page's list of players, in which two that are one person can be joined.
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { ListedPlayer, PlayerList } from "../../../shared/features/moderation/admin.ts";
import { callAdmin } from "../../platform/admin-api.ts";
import { roomPath } from "../../room/entering.ts";
import { dateAndTime, isolateAsIs, plural } from "../../room/wording/format.ts";
import { roomTitle } from "../../room/wording/room.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Problem } from "../../ui/lazy.tsx";
import { SiteLink } from "../../ui/links.tsx";
import { NameLabel } from "../../ui/name-label.tsx";
import type { Action, Asking } from "./action-dialog.tsx";

function Who({ player }: { player: ListedPlayer }): JSX.Element {
  const { name, aliases, lastSeenAt, rooms, stars, devices, banned } = player;
  const kinds = devices.flatMap(
    ({ browser, system }) => [browser, system].filter(Boolean).join(" on ") || [],
  );
  const lines = [
    `Last seen ${dateAndTime(lastSeenAt)} · ${plural(stars, "star")}${banned ? " · banned" : ""}`,
    [plural(devices.length, "device"), ...new Set(kinds)].join(" · "),
    ...rooms.map((room) => (
      <>
        <SiteLink to={roomPath(room.code, "normal")}>{isolateAsIs(roomTitle(room))}</SiteLink> ({room.matches}{" "}
        played)
      </>
    )),
    aliases.length > 0 && `Also played as ${aliases.map((alias) => isolateAsIs(alias.name)).join(", ")}`,
  ];
  return (
    <span class="grow who">
      <bdi class="name">{name}</bdi>
      <NameLabel name={name} />
      {lines.filter(Boolean).map((line, index) => (
        <span key={index} class="quiet small">
          {line}
        </span>
      ))}
    </span>
  );
}

/** The one who came first is offered as the one who stays. */
function joinPlayers(pair: [ListedPlayer, ListedPlayer]): Action {
  const [older, newer] = pair.sort((a, b) => a.firstSeenAt - b.firstSeenAt);
  return {
    title: `Join ${isolateAsIs(older.name)} and ${isolateAsIs(newer.name)}?`,
    button: "Join them",
    form: (
      <>
        <p>
          They become one player, with the devices, stars, scores, rooms and bans of both. This cannot be
          undone, so be sure that they are one person.
        </p>
        <fieldset class="stack tight">
          <legend>Whose name and look stay</legend>
          {pair.map((player) => (
            <label key={player.id} class="card row">
              <input type="radio" name="stays" value={player.id} defaultChecked={player === older} />
              <Who player={player} />
            </label>
          ))}
        </fieldset>
      </>
    ),
    async run(fields) {
      const [to, from] = fields.get("stays") === older.id ? [older, newer] : [newer, older];
      await callAdmin(`POST /players/${from.id}/join`, { to: to.id });
      return `They are now one player, ${isolateAsIs(to.name)}.`;
    },
  };
}

/** The list is loaded again whenever `changed` is a new object. */
export function Players({ ask, changed }: Asking & { changed: object }): JSX.Element {
  const [{ name, page }, setSearch] = useState({ name: "", page: 1 });
  const [picked, pick] = useState<ListedPlayer | null>(null);
  const { value: list, error } = useLoaded(
    useCallback(
      () => callAdmin<PlayerList>(`GET /players?${new URLSearchParams({ name, page: String(page) })}`),
      [name, page, changed],
    ),
  );
  function choose(player: ListedPlayer): void {
    pick(picked ? null : player);
    if (picked && picked.id !== player.id) ask(joinPlayers([picked, player]));
  }
  const labelFor = ({ id }: ListedPlayer): string =>
    !picked ? "Join" : picked.id === id ? "Cancel" : "Join with";
  return (
    <section class="stack tight players" aria-label="Players">
      <h2>{list ? plural(list.found, "player") : "Players"}</h2>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          setSearch({ name: String(new FormData(event.currentTarget).get("name")).trim(), page: 1 });
        }}
      >
        <input
          class="grow"
          type="search"
          name="name"
          dir="auto"
          maxLength={100}
          aria-label="A player’s name"
          placeholder="A player’s name"
        />
        <button type="submit">Find</button>
      </form>
      <p class={picked ? "summary" : "quiet small"} role="status">
        {picked
          ? `Now pick the other player who is ${isolateAsIs(picked.name)}.`
          : "If someone is here twice, press Join on one and then on the other."}
      </p>
      <Problem error={error} />
      <ul class="cards">
        {list?.players.map((player) => (
          <li key={player.id} class="card row">
            <Who player={player} />
            <RowButton label={labelFor(player)} name={player.name} onClick={() => choose(player)} />
          </li>
        ))}
      </ul>
      {list && Math.max(page, list.pages) > 1 && (
        <div class="row">
          <button type="button" disabled={page === 1} onClick={() => setSearch({ name, page: page - 1 })}>
            Newer
          </button>
          <span class="quiet">
            Page {page} of {list.pages}
          </span>
          <button
            type="button"
            disabled={page >= list.pages}
            onClick={() => setSearch({ name, page: page + 1 })}
          >
            Older
          </button>
        </div>
      )}
      {list?.partial && (
        <p class="quiet small">This server is large, so only its more recent players are searched.</p>
      )}
    </section>
  );
}
