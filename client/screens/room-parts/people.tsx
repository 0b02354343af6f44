import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberInfo } from "../../../shared/protocol/server-messages.ts";
import { teamOf } from "../../board/palette.ts";
import { type Profile, preferences } from "../../platform/preferences.ts";
import { describeRules, ordinal } from "../../room/wording.ts";
import { Choice, Toggle } from "../parts/choice.tsx";
import { Keys } from "../parts/keys.tsx";
import { LookPicker, NameField } from "../parts/profile.tsx";
import { Swatch } from "../parts/swatch.tsx";
import type { RoomProps } from "./room-props.ts";

/** The name, look and team of one of the players at this screen. */
function SeatEditor({
  actions,
  room,
  seat,
  member,
}: RoomProps & { seat: number; member: MemberInfo }): JSX.Element {
  const onChange = (change: Partial<Profile>): void => actions.changeProfile(seat, change);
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
          onPick={(name) => actions.chooseTeam(seat, teams.indexOf(name))}
        />
      )}
    </div>
  );
}

function Person(props: RoomProps & { member: MemberInfo; editing: boolean; onEdit(): void }): JSX.Element {
  const { state, actions, room, member, editing, onEdit } = props;
  const { id, name, host, away, ready, waiting, team } = member;
  const seats = state.seats.value;
  const seat = seats.findIndex((each) => each.id === id);
  const isLocal = seat >= 0;
  const watching = room.spectators.includes(member);
  const notes = [
    host && "host",
    member.bot && "bot",
    team !== null && teamOf(team).name,
    watching && (waiting ? `${ordinal(room.queue.indexOf(id) + 1)} in line for a seat` : "watching"),
    away && "away",
    ready && "ready",
  ];
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="small" aria-label={`${label} ${name}`} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <li class={isLocal ? "own" : ""}>
      <div class="row">
        <Swatch of={member} />
        <span class="grow who">
          <bdi class="name">{name}</bdi>
          <span class="quiet small">{notes.filter(Boolean).join(" · ")}</span>
        </span>
        {isLocal && seats.length > 1 && <Keys set={preferences.value.keySets[seat]} />}
        {isLocal && button(editing ? "Done" : "Edit", onEdit)}
        {seat > 0 && button("Remove", () => actions.removeLocalPlayer(seat))}
        {!isLocal && button(state.mutedIds.value.has(id) ? "Unmute" : "Mute", () => actions.toggleMute(id))}
        {!isLocal && state.isHost.value && button("Kick", () => actions.kick(id))}
      </div>
      {isLocal && editing && <SeatEditor {...props} seat={seat} />}
    </li>
  );
}

export function People(props: RoomProps): JSX.Element {
  const { state, actions, room } = props;
  const [editedId, setEditedId] = useState<string | null>(null);
  const wantsToPlay = state.isPlayer.value || state.member.value?.waiting;
  const shown = [...room.players, ...room.spectators].filter(
    ({ id }) => state.mode !== "party" || id !== state.seats.value[0]?.id,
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
        {state.canAddPlayer.value && (
          <button type="button" onClick={actions.addLocalPlayer}>
            Add a friend at this keyboard
          </button>
        )}
        {state.mode === "normal" && wantsToPlay && (
          <button type="button" onClick={actions.spectate}>
            Just watch
          </button>
        )}
      </div>
      {state.isHost.value && (
        <Toggle label="List the room publicly" on={room.listed} onChange={actions.setListed} />
      )}
      {state.isHost.value && <Toggle label="Lock the room" on={room.locked} onChange={actions.setLocked} />}
      {room.phase !== "lobby" && <p class="quiet small">{describeRules(room).join(" · ")}</p>}
      {room.phase !== "lobby" && state.isHost.value && (
        <button type="button" onClick={actions.returnToLobby}>
          Back to the lobby, to change the game
        </button>
      )}
    </div>
  );
}
