// Each thing that the admin can do: what it asks first, and the request that does it.
import type { ComponentChildren, JSX } from "preact";
import type { AdminPerson, AdminRoom, Ban, Report } from "../../../shared/features/moderation/admin.ts";
import { MAX_CHAT_LETTERS } from "../../../shared/protocol/constants.ts";
import { callAdmin } from "../../platform/admin-api.ts";
import { isolateAsIs, plural } from "../../room/wording/format.ts";
import type { Action } from "./action-dialog.tsx";

const BAN_MINUTES = { "10 minutes": 10, "1 hour": 60, "1 day": 1440, "1 week": 10_080, "30 days": 43_200 };

export function Labelled({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

const textIn = (fields: FormData, name: string): string | undefined =>
  String(fields.get(name)).trim() || undefined;

/** An action that has no fields. */
export function confirmed(
  button: string,
  title: string,
  explanation: string,
  route: string,
  summary: string,
): Action {
  return { title, button, form: <p>{explanation}</p>, run: () => callAdmin(route).then(() => summary) };
}

export const closeRoom = ({ code, name }: AdminRoom): Action =>
  confirmed(
    "Close the room",
    `Close ${isolateAsIs(name)}?`,
    "Everyone in it is sent home, and its link stops working.",
    `DELETE /rooms/${code}`,
    `Closed ${isolateAsIs(name)}.`,
  );

export const removePerson = ({ code }: AdminRoom, { id, name }: AdminPerson): Action =>
  confirmed(
    "Remove",
    `Remove ${isolateAsIs(name)}?`,
    "They are kept out of this room for an hour, and can still use others.",
    `DELETE /rooms/${code}/people/${id}`,
    `Removed ${isolateAsIs(name)}.`,
  );

export const liftBan = ({ id, name }: Ban): Action =>
  confirmed(
    "Lift the ban",
    `Let ${isolateAsIs(name)} back?`,
    "They can join rooms again at once.",
    `DELETE /bans/${id}`,
    `Lifted the ban on ${isolateAsIs(name)}.`,
  );

export const dismissReport = ({ id, about }: Report): Action =>
  confirmed(
    "Dismiss",
    `Dismiss the report about ${isolateAsIs(about.name)}?`,
    "It is deleted, with its chat.",
    `DELETE /reports/${id}`,
    "Dismissed the report.",
  );

/** `path` is that of a person in a room, or of a report. */
export const ban = (name: string, path: string): Action => ({
  title: `Ban ${isolateAsIs(name)}?`,
  button: "Ban",
  form: (
    <>
      <Labelled label="For how long">
        <select name="minutes">
          {Object.entries(BAN_MINUTES).map(([label, minutes]) => (
            <option key={label} value={minutes} selected={minutes === 60}>
              {label}
            </option>
          ))}
        </select>
      </Labelled>
      <label class="field">
        Also everyone at their address
        <input type="checkbox" name="wholeAddress" />
      </label>
      <p class="quiet small">
        A ban covers all their devices, but a private window gets round it. A ban on an address stops that,
        but it also keeps out the rest of a household or a school.
      </p>
    </>
  ),
  async run(fields) {
    await callAdmin(`POST ${path}/ban`, {
      minutes: Number(fields.get("minutes")),
      wholeAddress: fields.has("wholeAddress"),
    });
    return `Banned ${isolateAsIs(name)}.`;
  },
});

function remove(what: object): Promise<{ changed: Record<string, number>; pending?: boolean }> {
  return callAdmin("POST /removals", what);
}

export const removeName: Action = {
  title: "Remove a name",
  button: "Remove the name",
  form: (
    <>
      <p>
        It becomes “Removed” in rooms, scores, results and replays, which cannot be undone. It is also barred,
        so that it does not come back.
      </p>
      <Labelled label="Name">
        <input name="name" dir="auto" autocomplete="off" required autofocus />
      </Labelled>
    </>
  ),
  async run(fields) {
    const { changed, pending } = await remove({ name: textIn(fields, "name") });
    if (pending) return "The name no longer shows anywhere. Older records are being rewritten.";
    const count = Object.values(changed).reduce((sum, each) => sum + each);
    if (count === 0) throw new Error("Nothing has that name. Check its spelling.");
    return `Removed the name in ${plural(count, "place")}.`;
  },
};

export const removeScore: Action = {
  title: "Remove a score",
  button: "Remove the score",
  form: (
    <>
      <p>On the score board, copy the link of the score’s replay. This cannot be undone.</p>
      <Labelled label="Replay link">
        <input name="match" autocomplete="off" required autofocus />
      </Labelled>
      <Labelled label="Player, or empty for everyone in that match">
        <input name="name" dir="auto" autocomplete="off" />
      </Labelled>
    </>
  ),
  async run(fields) {
    const { changed } = await remove({ match: textIn(fields, "match"), name: textIn(fields, "name") });
    if (!changed.scores) throw new Error("No board has such a score. Check the link and the name.");
    return "Removed the score from every board.";
  },
};

export const announceRestart: Action = {
  title: "Announce a restart",
  button: "Announce",
  form: (
    <>
      <p>This only tells the players. You restart the server yourself.</p>
      <Labelled label="Minutes from now">
        <input name="minutes" type="number" min={1} max={1440} defaultValue="5" required />
      </Labelled>
      <Labelled label="Message (optional)">
        <input name="text" dir="auto" autocomplete="off" maxLength={MAX_CHAT_LETTERS} />
      </Labelled>
    </>
  ),
  async run(fields) {
    await callAdmin("POST /announcements", {
      minutes: Number(fields.get("minutes")),
      text: textIn(fields, "text"),
    });
    return "Every room has been told.";
  },
};
