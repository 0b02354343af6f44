// Allowing and barring names.
import type { JSX } from "preact";
import type { Ruling } from "../../../shared/features/moderation/names.ts";
import { callAdmin } from "../../platform/admin-api.ts";
import { dateAndTime, isolateAsIs } from "../../room/wording/format.ts";
import { RowButton } from "../../ui/buttons.tsx";
import type { Action, Asking } from "./action-dialog.tsx";
import { confirmed, Labelled } from "./actions.tsx";

const rule = (verdict: Ruling["verdict"], verb: string, explanation: string): Action => ({
  title: `${verb} a name`,
  button: `${verb} the name`,
  form: (
    <>
      <p>{explanation} You can undo this.</p>
      <Labelled label="Name">
        <input name="name" dir="auto" autocomplete="off" required autofocus />
      </Labelled>
    </>
  ),
  async run(fields) {
    const name = String(fields.get("name"));
    await callAdmin("POST /names", { name, verdict });
    return `${isolateAsIs(name)} is ${verdict}.`;
  },
});

export const allowName = rule("allowed", "Allow", "It is shown everywhere, whatever the word filter says.");
export const barName = rule(
  "barred",
  "Bar",
  "It is hidden in every room and on every board, and its bearer is told.",
);

function RulingCard({ ruling: { id, name, verdict, at }, ask }: Asking & { ruling: Ruling }): JSX.Element {
  const called = name || "A removed name";
  const undo = confirmed(
    "Undo",
    `Undo the ruling on ${name ? isolateAsIs(name) : "a removed name"}?`,
    name ? "The word filter decides again." : "It can be used again. What was removed does not come back.",
    `DELETE /names/${id}`,
    "Undid the ruling.",
  );
  return (
    <li class="card row">
      <span class="grow who">
        <bdi class="name">{called}</bdi>
        <span class="quiet small">
          {verdict} on {dateAndTime(at)}
        </span>
      </span>
      <RowButton label="Undo" name={`the ruling on ${called}`} onClick={() => ask(undo)} />
    </li>
  );
}

export function Rulings({ rulings, ask }: Asking & { rulings: Ruling[] }): JSX.Element | null {
  if (rulings.length === 0) return null;
  return (
    <section class="stack tight" aria-label="Names">
      <h2>Allowed and barred names</h2>
      <ul class="cards">
        {rulings.map((ruling) => (
          <RulingCard key={ruling.id} ruling={ruling} ask={ask} />
        ))}
      </ul>
    </section>
  );
}
