// "Play against it": takes the player and the open program to a new room, or to one that friends are in.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hostRoom, joinByCode } from "../../../room/entering.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/lazy.tsx";
import { t } from "../../../words/t.ts";
import type { PanelProps } from "../state/workbench.ts";
import { readSeating, writeSeating } from "./seating.ts";

function SeatDialog({ workbench, onClose }: PanelProps & { onClose(): void }): JSX.Element {
  const [typed, setTyped] = useState(readSeating().code ?? "");
  const [error, setError] = useState<Error>();
  const bringProgram = (code: string): void => writeSeating(code, workbench.program.peek());
  const makeRoom = (): void => {
    const setup = { preset: workbench.preset.peek(), settings: { bots: 0, autoStart: false } };
    hostRoom(setup, "normal", bringProgram).catch(setError);
  };
  const join = (event: Event): void => {
    event.preventDefault();
    joinByCode(typed, bringProgram).catch(setError);
  };
  return (
    <Dialog label={t("Play against it")} onClose={onClose}>
      <p>{t("Your program takes a seat beside you, marked as a bot. Friends can join you both.")}</p>
      <button type="button" class="primary" autofocus onClick={makeRoom}>
        {t("Create a room")}
      </button>
      <form class="row" onSubmit={join}>
        <input
          class="grow"
          aria-label={t("Room code")}
          placeholder={t("Room code or link")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit">{t("Join")}</button>
      </form>
      <Problem error={error} />
    </Dialog>
  );
}

export function SeatButton({ workbench }: PanelProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {t("Play against it")}
      </button>
      {isOpen && <SeatDialog workbench={workbench} onClose={() => setOpen(false)} />}
    </>
  );
}
