import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { router } from "../../../platform/router.ts";
import { lazy } from "../../../ui/lazy.tsx";
import { t } from "../../../words/t.ts";
import type { PanelProps } from "../state/workbench.ts";

const TournamentDialog = lazy(async () => (await import("./tournament-dialog.tsx")).TournamentDialog);

/** `/workshop?tournament=CODE` opens the dialog at that tournament. */
export function TournamentButton({ workbench }: PanelProps): JSX.Element {
  const [linked] = useState(() => new URLSearchParams(router.address.peek().search).get("tournament"));
  const [isOpen, setOpen] = useState(linked !== null);
  // Kept while the dialog is closed, so that a better program is two clicks from being entered.
  const [code, setCode] = useState(linked ?? "");
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {t("Tournament")}
      </button>
      {isOpen && (
        <TournamentDialog workbench={workbench} code={code} onPick={setCode} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
