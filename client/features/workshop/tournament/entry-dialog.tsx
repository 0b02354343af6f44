// One entry, for the teacher: its games, and its code only if they ask, since the class may be looking.
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Fault } from "../../../../shared/features/workshop/program.ts";
import type { Entry } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { isClassroom } from "../../../platform/preferences.ts";
import { isolate } from "../../../room/wording/format.ts";
import { ConfirmButton } from "../../../ui/buttons.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { labelOf } from "../../../ui/name-label.tsx";
import { nameInBoth } from "../../../words/names.ts";
import { labelled, t } from "../../../words/t.ts";
import { KeepLabels } from "../../moderation/pupils.tsx";
import { FaultNote } from "../editor/fault-note.tsx";
import { fetchPrograms, removeEntry } from "./api.ts";
import { GameList } from "./game-list.tsx";
import { Listing } from "./listing.tsx";
import { hasStarted, type TournamentProps, useAction } from "./parts.tsx";

interface EntryDialogProps extends TournamentProps {
  entry: Entry;
  /** From its trial game. */
  fault?: Fault | null | undefined;
  onClose(): void;
}

function Source({ tournament: { code }, entry, fault }: EntryDialogProps): JSX.Element {
  const { value: programs, error } = useLoaded(
    useCallback(() => fetchPrograms(code), [code, entry.enteredAt]),
  );
  const label = entry.label || labelOf(entry.name);
  return (
    <>
      {isClassroom && <KeepLabels />}
      {label && <p>{labelled(t("Author"), label)}</p>}
      {fault && <FaultNote fault={fault} />}
      <Problem error={error} />
      {programs && <Listing source={programs[entry.id]?.source ?? ""} />}
    </>
  );
}

export function EntryDialog(props: EntryDialogProps): JSX.Element {
  const { tournament, refresh, entry, onClose } = props;
  const { code } = tournament;
  const [showsSource, setShowsSource] = useState(false);
  const { problem, attempt } = useAction();
  const remove = (): Promise<void> => attempt(() => removeEntry(code, entry.id).then(refresh).then(onClose));
  return (
    <Dialog label={nameInBoth(entry.name)} onClose={onClose}>
      {!entry.isRemoved && (
        <div class="tiles">
          <button type="button" aria-expanded={showsSource} onClick={() => setShowsSource(!showsSource)}>
            {showsSource ? t("Hide its author and code") : t("Show its author and code")}
          </button>
          <ConfirmButton
            label={t("Remove")}
            heading={t("Remove the entry of {name}?", { name: isolate(entry.name) })}
            question={
              hasStarted(tournament)
                ? t("Its results stand, and it forfeits the games that it has left.")
                : t("Its author keeps the program.")
            }
            answer={t("Yes, remove it")}
            onConfirm={remove}
          />
        </div>
      )}
      <Problem error={problem} />
      {showsSource && <Source {...props} />}
      {hasStarted(tournament) && <GameList tournament={tournament} entry={entry} />}
    </Dialog>
  );
}
