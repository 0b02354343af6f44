import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberInfo } from "../../../shared/protocol/server-messages.ts";
import { helpFor } from "../../../shared/rules/pace.ts";
import { HELPS } from "../../../shared/rules/setting-values.ts";
import { teamOf } from "../../board/palette.ts";
import { Swatch } from "../../board/swatch.tsx";
import { LookPicker, MoreLooks, NameField } from "../../menu/profile.tsx";
import { isClassroom, type Profile, preferences } from "../../platform/preferences.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { Choice, Toggle } from "../../ui/choice.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { Keys } from "../../ui/keys.tsx";
import { NameLabel } from "../../ui/name-label.tsx";
import { nameInBoth, shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { Slot } from "../feature.tsx";
import type { PersonForm, RoomProps } from "../room-props.ts";
import { isolate } from "../wording/format.ts";
import { HELP_NAMES } from "../wording/powers.ts";
import { describeRules } from "../wording/room.ts";
import { PastMatches } from "./past-matches.tsx";
import { ResetStandings, Totals } from "./totals.tsx";
import "./people.css";

type Named = Pick<MemberInfo, "id" | "name">;

/** The name, look and team of one of the players at this screen. */
function SeatEditor({
  actions,
  room,
  seat,
  member,
}: RoomProps & { seat: number; member: MemberInfo }): JSX.Element {
  const onChange = (change: Partial<Profile>): void => actions.changeProfile(seat, change);
  const teams = Array.from({ length: room.settings.teams ?? 0 }, (_, team) => t(teamOf(team).name));
  return (
    <div class="seat-editor stack tight">
      <NameField label={t("Name")} profile={member} onChange={onChange} />
      {member.team === null ? (
        <LookPicker profile={member} onChange={onChange} />
      ) : (
        <Choice
          legend={t("Team")}
          options={teams}
          value={teams[member.team]}
          onPick={(name) => actions.chooseTeam(seat, teams.indexOf(name))}
        />
      )}
      {seat === 0 && <MoreLooks profile={member} onChange={onChange} />}
    </div>
  );
}

/** `open` shows the row's form: the editor for someone at this screen, and a feature's form about anyone else. */
interface RowProps extends RoomProps {
  open: boolean;
  onToggle(): void;
}

const personFormOf = ({ features, room }: RoomProps): PersonForm | undefined =>
  features.map(({ personForm }) => personForm).find((form) => form?.isOffered(room));

const listedName = isClassroom ? nameInBoth : shownName;

function FormButton({ name, onToggle, ...props }: RowProps & { name: string }): JSX.Element | null {
  const form = personFormOf(props);
  return form ? (
    <IconButton class="small" icon={form.icon} label={form.label(name)} onClick={onToggle} />
  ) : null;
}

function FormAbout({ onToggle, ...props }: RowProps & { about: Named }): JSX.Element | null {
  const form = personFormOf(props);
  return form ? <form.Form {...props} onDone={onToggle} /> : null;
}

/** Someone who is no longer here, but can still be let back in, or be the subject of a form. */
function Leaver(props: RowProps & { person: Named }): JSX.Element {
  const { state, actions, room, person, open } = props;
  const { id, name } = person;
  const isKicked = room.kicked.some((each) => each.id === id);
  return (
    <li>
      <div class="row">
        <span class="grow who quiet">
          <bdi class="name">{listedName(name)}</bdi>
          <NameLabel name={name} />
          <span class="small">{isKicked ? t("kept out for an hour") : t("has left")}</span>
        </span>
        {isKicked && state.isHost.value && (
          <RowButton
            label={t("Let back in")}
            spoken={t("Let back in {name}", { name: shownName(name) })}
            onClick={() => actions.readmit(id)}
          />
        )}
        <FormButton {...props} name={name} />
      </div>
      {open && <FormAbout {...props} about={person} />}
    </li>
  );
}

/** Who keeps a row after leaving: anyone who spoke, if there is a form about people, and for the host anyone kicked. */
function leaversOf(props: RoomProps): Named[] {
  const { state, room } = props;
  const speakers = personFormOf(props) ? state.chatLines.value.filter(({ id }) => id) : [];
  const byId = new Map(
    [...speakers, ...(state.isHost.value ? room.kicked : [])].map((each) => [each.id, each]),
  );
  for (const { id } of [...room.players, ...room.spectators]) byId.delete(id);
  return [...byId.values()];
}

function Person(props: RowProps & { member: MemberInfo }): JSX.Element {
  const { state, actions, room, member, open, onToggle } = props;
  const { id, name, host, away, ready, waiting, team } = member;
  const seats = state.seats.value;
  const seat = seats.findIndex((each) => each.id === id);
  const isLocal = seat >= 0;
  const watching = room.spectators.includes(member);
  const help = helpFor(room.settings, id);
  const canHelp = state.isHost.value && !state.inMatch.value && !props.director?.runsItself && !watching;
  const [helping, setHelping] = useState(false);
  const notes = [
    host && t("host"),
    member.bot && t("bot"),
    team !== null && t(teamOf(team).name),
    watching &&
      (waiting
        ? t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in line for a seat", {
            place: room.queue.indexOf(id) + 1,
          })
        : t("watching")),
    help && t(HELP_NAMES[help]),
    away && t("away"),
    ready && t("ready"),
  ];
  const toggleMute = (): void => actions.toggleMute(id);
  const button = (label: string, spoken: string, onClick: () => void): JSX.Element => (
    <RowButton label={label} spoken={spoken} onClick={onClick} />
  );
  return (
    <li class={isLocal ? "own" : ""}>
      <div class="row">
        <Swatch of={member} />
        <span class="grow who">
          <bdi class="name">{listedName(name)}</bdi>
          <NameLabel name={name} />
          <span class="quiet small">{notes.filter(Boolean).join(" · ")}</span>
          {isLocal && seats.length > 1 && <Keys set={preferences.value.keySets[seat]} />}
        </span>
        <span class="row">
          {canHelp &&
            button(t("Assist"), t("Assist {name}", { name: shownName(name) }), () => setHelping(!helping))}
          {isLocal &&
            (open
              ? button(t("Done"), t("Done {name}", { name: shownName(name) }), onToggle)
              : button(t("Edit"), t("Edit {name}", { name: shownName(name) }), onToggle))}
          {seat > 0 &&
            button(t("Remove"), t("Remove {name}", { name: shownName(name) }), () =>
              actions.removeLocalPlayer(seat),
            )}
          {!isLocal &&
            (state.mutedIds.value.has(id)
              ? button(t("Unmute"), t("Unmute {name}", { name: shownName(name) }), toggleMute)
              : button(t("Mute"), t("Mute {name}", { name: shownName(name) }), toggleMute))}
          {!isLocal &&
            state.isHost.value &&
            button(t("Kick"), t("Kick {name}", { name: shownName(name) }), () => actions.kick(id))}
          {!isLocal && <FormButton {...props} name={name} />}
        </span>
      </div>
      {canHelp && helping && (
        <Choice
          legend={t(
            "A helping hand for {name}. Everyone can see this. Their score stays off the score boards.",
            { name: isolate(name) },
          )}
          class="segments helps"
          options={["none", ...HELPS] as const}
          value={help ?? "none"}
          show={(option) => (option === "none" ? t("No help") : t(HELP_NAMES[option]))}
          onPick={(option) => actions.giveHelp(id, option === "none" ? null : option)}
        />
      )}
      {open && (isLocal ? <SeatEditor {...props} seat={seat} /> : <FormAbout {...props} about={member} />)}
    </li>
  );
}

export function People(props: RoomProps): JSX.Element {
  const { state, actions, room } = props;
  const [openId, setOpenId] = useState<string | null>(null);
  const row = (id: string): RowProps => ({
    ...props,
    open: openId === id,
    onToggle: () => setOpenId(openId === id ? null : id),
  });
  const wantsToPlay = state.isPlayer.value || state.member.value?.waiting;
  const shown = [...room.players, ...room.spectators].filter(
    ({ id }) => state.mode !== "party" || id !== state.seats.value[0]?.id,
  );
  return (
    <div class="stack tight">
      <ul class="people">
        {shown.map((member) => (
          <Person key={member.id} {...row(member.id)} member={member} />
        ))}
        {leaversOf(props).map((person) => (
          <Leaver key={person.id} {...row(person.id)} person={person} />
        ))}
      </ul>
      {shown.length === 0 && <p class="quiet">{t("Nobody has joined yet.")}</p>}
      <Slot {...props} name="people" />
      <div class="tiles">
        {state.canAddPlayer.value && (
          <button type="button" onClick={actions.addLocalPlayer}>
            {t("Add a friend at this keyboard")}
          </button>
        )}
        {state.mode === "normal" && wantsToPlay && (
          <button type="button" onClick={actions.spectate}>
            {t("Just watch")}
          </button>
        )}
      </div>
      {(room.wasListed ? state.isHost : state.ownsRoom).value && !isClassroom && (
        <Toggle label={t("List the room publicly")} on={room.listed} onChange={actions.setListed} />
      )}
      {state.isHost.value && (
        <Toggle label={t("Lock the room")} on={room.locked} onChange={actions.setLocked} />
      )}
      {room.phase !== "lobby" && <p class="quiet small">{describeRules(room).join(" · ")}</p>}
      {room.phase !== "lobby" && !props.director?.runsItself && state.isHost.value && (
        <button type="button" onClick={actions.returnToLobby}>
          {t("Back to the lobby, to change the game")}
        </button>
      )}
    </div>
  );
}

export function PeopleAndMatches(props: RoomProps): JSX.Element {
  const { room, director } = props;
  const showsTotals = !director?.runsItself && room.standings.length > 0;
  return (
    <>
      <People {...props} />
      {showsTotals && <Totals {...props} editable />}
      {showsTotals && <ResetStandings {...props} />}
      <PastMatches {...props} />
    </>
  );
}
