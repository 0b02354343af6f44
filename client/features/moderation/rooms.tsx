import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AdminPerson, AdminRoom } from "../../../shared/features/moderation/admin.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { plural } from "../../room/wording/format.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { labelOf, NameLabel } from "../../ui/name-label.tsx";
import type { Asking } from "./action-dialog.tsx";
import { ban, closeRoom, removePerson } from "./actions.tsx";

const ROOMS_SHOWN = 50;
const LOAD_STEP = 50;

interface RoomsProps extends Asking {
  watch(code: string): void;
}

const peopleIn = ({ players, spectators }: AdminRoom): AdminPerson[] => [...players, ...spectators];
const joinNotes = (notes: (string | false)[]): string => notes.filter(Boolean).join(" · ");

/** Heavy rooms come first, and empty ones last. Load counts in coarse steps, so that rooms do not swap places under a finger. */
const urgency = (room: AdminRoom): number =>
  Math.floor(room.load / LOAD_STEP) + Math.sign(peopleIn(room).length) / 2;

function Room({ room, ask, watch }: RoomsProps & { room: AdminRoom }): JSX.Element {
  const { code, name, preset, phase, listed, locked, load } = room;
  return (
    <li class="card stack tight">
      <div class="row">
        <span class="grow who">
          <bdi class="name">{name}</bdi>
          <span class="quiet small">
            {joinNotes([
              code,
              PRESETS[preset].name,
              phase,
              listed && "listed",
              locked && "locked",
              `${(load / 10).toFixed(1)}% of a core`,
            ])}
          </span>
        </span>
        <RowButton label="Watch" name={name} onClick={() => watch(code)} />
        <RowButton label="Close" name={name} onClick={() => ask(closeRoom(room))} />
      </div>
      <ul>
        {peopleIn(room).map((person) => (
          <li key={person.id} class="row">
            <span class="grow">
              <bdi>{person.name}</bdi> <NameLabel name={person.name} />{" "}
              <span class="quiet small">
                {joinNotes([
                  person.host && "host",
                  person.bot && "bot",
                  room.spectators.includes(person) && "watching",
                  person.away && "away",
                ])}
              </span>
            </span>
            <RowButton label="Remove" name={person.name} onClick={() => ask(removePerson(room, person))} />
            <RowButton
              label="Ban"
              name={person.name}
              onClick={() => ask(ban(person.name, `/rooms/${code}/people/${person.id}`))}
            />
          </li>
        ))}
      </ul>
    </li>
  );
}

export function Rooms({ rooms, ...props }: RoomsProps & { rooms: AdminRoom[] }): JSX.Element {
  const [search, setSearch] = useState("");
  const matches = (text: string): boolean => text.toLowerCase().includes(search.trim().toLowerCase());
  const found = rooms.filter(
    (room) =>
      matches(room.code) ||
      [room, ...peopleIn(room)].some(({ name }) => matches(name) || matches(labelOf(name))),
  );
  return (
    <section class="stack tight" aria-label="Rooms">
      <h2>
        {plural(rooms.length, "open room")}, {plural(rooms.flatMap(peopleIn).length, "visitor")}
      </h2>
      <input
        type="search"
        aria-label="Find a room or a person"
        placeholder="Find a room or a person"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <ul class="cards">
        {found
          .sort((a, b) => urgency(b) - urgency(a) || a.code.localeCompare(b.code))
          .slice(0, ROOMS_SHOWN)
          .map((room) => (
            <Room key={room.code} {...props} room={room} />
          ))}
      </ul>
      {found.length > ROOMS_SHOWN && (
        <p class="quiet">And {found.length - ROOMS_SHOWN} lighter ones. Search to find them.</p>
      )}
    </section>
  );
}
