import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberInfo } from "../../../shared/protocol/server-messages.ts";
import { teamOf } from "../../board/palette.ts";
import { preferences } from "../../platform/preferences.ts";
import { describeRules } from "../../room/wording.ts";
import type { Session } from "../../session/session.ts";
import { Choice, Toggle } from "../parts/choice.tsx";
import { Keys } from "../parts/keys.tsx";
import { LookPicker, NameField, type Profile } from "../parts/profile.tsx";
import { Swatch } from "../parts/swatch.tsx";
import type { RoomProps } from "./room-props.ts";

function SeatEditor({
  table,
  room,
  session,
  member,
}: RoomProps & { session: Session; member: MemberInfo }): JSX.Element {
  const onChange = (change: Partial<Profile>): void => {
    session.send({ type: "profile", ...change });
    if (session === table.main) preferences.change(change);
  };
  const teams = Array.from({ length: room.settings.teams ?? 0 }, (_, team) => teamOf(team).name);
  return (
    <div class="seat-editor stack tight">
      <NameField label="Name" profile={member} onChange={onChange} />
      {member.team === null ? (
        <LookPicker profile={member} onChange={onChange} />
      ) : (
        <Choice
          legend="Team"
          options={teams}
          value={teams[member.team]}
          onPick={(name) => session.send({ type: "profile", team: teams.indexOf(name) })}
        />
      )}
    </div>
  );
}

function Person(props: RoomProps & { member: MemberInfo; editing: boolean; onEdit(): void }): JSX.Element {
  const { table, room, member, editing, onEdit } = props;
  const { id, name, host, away, ready, waiting, team } = member;
  const place = table.sessions.findIndex(({ playerId }) => playerId === id);
  const session = table.sessions[place];
  const watching = room.spectators.includes(member);
  const notes = [
    host && "host",
    member.bot && "bot",
    team !== null && teamOf(team).name,
    watching && (waiting ? "waiting for a seat" : "watching"),
    away && "away",
    ready && "ready",
  ];
  const action = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="small" aria-label={`${label} ${name}`} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <li class={session ? "own" : ""}>
      <div class="row">
        <Swatch of={member} />
        <span class="grow who">
          <bdi class="name">{name}</bdi>
          <span class="quiet small">{notes.filter(Boolean).join(" · ")}</span>
        </span>
        {session && table.sessions.length > 1 && <Keys set={preferences.current.keySets[place]} />}
        {session && action(editing ? "Done" : "Edit", onEdit)}
        {session && place > 0 && action("Remove", () => session.leave())}
        {!session && action(table.chat.muted.has(id) ? "Unmute" : "Mute", () => table.toggleMute(id))}
        {!session && table.isHost && action("Kick", () => table.main.send({ type: "kick", id }))}
      </div>
      {session && editing && <SeatEditor {...props} session={session} />}
    </li>
  );
}

export function People(props: RoomProps): JSX.Element {
  const { table, room } = props;
  const { main } = table;
  const [editedId, setEditedId] = useState<string | null>(null);
  const wantsToPlay = main.isPlayer || main.member?.waiting;
  const shown = [...room.players, ...room.spectators].filter(
    ({ id }) => table.mode !== "party" || id !== main.playerId,
  );
  return (
    <div class="stack tight">
      <ul class="people">
        {shown.map((member) => (
          <Person
            key={member.id}
            {...props}
            member={member}
            editing={editedId === member.id}
            onEdit={() => setEditedId(editedId === member.id ? null : member.id)}
          />
        ))}
      </ul>
      {shown.length === 0 && <p class="quiet">Nobody has joined yet.</p>}
      <div class="tiles">
        {table.canAddPlayer && (
          <button type="button" onClick={() => table.addPlayer()}>
            Add a friend at this keyboard
          </button>
        )}
        {table.mode === "normal" && wantsToPlay && (
          <button type="button" onClick={() => main.send({ type: "role", role: "spectator" })}>
            Just watch
          </button>
        )}
      </div>
      {table.isHost && (
        <Toggle
          label="List the room publicly"
          on={room.listed}
          onChange={(listed) => main.send({ type: "configure", listed })}
        />
      )}
      {table.isHost && (
        <Toggle
          label="Lock the room"
          on={room.locked}
          onChange={(locked) => main.send({ type: "configure", locked })}
        />
      )}
      {room.phase !== "lobby" && <p class="quiet small">{describeRules(room.settings).join(" · ")}</p>}
      {room.phase !== "lobby" && table.isHost && (
        <button type="button" onClick={() => main.send({ type: "stop" })}>
          Back to the lobby, to change the game
        </button>
      )}
    </div>
  );
}
