// Enters the program that is in the editor, and says which program is in.
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Fault } from "../../../../shared/features/workshop/program.ts";
import {
  type Entry,
  TOURNAMENT_LIMITS,
  type Tournament,
} from "../../../../shared/features/workshop/tournament/tournament.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { NameField } from "../../../menu/profile.tsx";
import { changePreferences, preferences } from "../../../platform/preferences.ts";
import { dateAndTime, isolate, isolateAsIs } from "../../../room/wording/format.ts";
import { ConfirmButton } from "../../../ui/buttons.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { SiteLink } from "../../../ui/links.tsx";
import { labelled, t } from "../../../words/t.ts";
import { FaultNote } from "../editor/fault-note.tsx";
import type { PanelProps } from "../state/workbench.ts";
import { enter, fetchPrograms, removeEntry } from "./api.ts";
import { tryProgram } from "./games.ts";
import { Listing } from "./listing.tsx";
import { hasStarted, type TournamentProps, titleOf, tournamentPath, useAction } from "./parts.tsx";
import { useTournament } from "./use-tournament.ts";

/** Why no program can be entered, if none can. */
export function describeShut({ phase, entries }: Tournament): string | null {
  if (hasStarted({ phase })) return t("This tournament has started, so its programs can no longer change.");
  if (entries.some(({ isYours }) => isYours)) return null;
  if (phase === "closed") return t("This tournament takes no more entries.");
  return entries.length >= TOURNAMENT_LIMITS.entries ? t("This tournament is full.") : null;
}

function Form({ tournament, refresh, workbench }: TournamentProps & PanelProps): JSX.Element {
  const { code, preset, entries } = tournament;
  const own = entries.find(({ isYours }) => isYours);
  const { value: programs } = useLoaded(
    useCallback(async () => own && fetchPrograms(code), [code, own?.enteredAt]),
  );
  const [fault, setFault] = useState<Fault | null>(null);
  const { isBusy, problem, attempt } = useAction();
  const { name, language, source } = workbench.program.value;
  const entered = own && programs?.[own.id];
  const isSame = entered?.source === source && entered.language === language;
  const shut = describeShut(tournament);

  async function tryAndEnter(): Promise<void> {
    setFault(null);
    workbench.library.keepVersion();
    const found = await workbench.work("entry", (stopped) =>
      tryProgram(preset, source, workbench.runner(language), stopped),
    );
    if (found === null) await enter(code, { name: preferences.peek().name, language, source }).then(refresh);
    if (!found) return;
    setFault(found);
    workbench.fault.value = found;
  }

  const values = { program: isolateAsIs(name) };
  return (
    <>
      <div>
        <h3 class="tournament-heading" dir="auto">
          {titleOf(tournament)}
        </h3>
        <p class="quiet small">{labelled(t(PRESETS[preset].name), t(PRESETS[preset].summary))}</p>
      </div>
      <div class="stack tight" role="status">
        {own && <OwnEntry entry={own} />}
        {entered && (
          <p class={isSame ? "tournament-good" : "tournament-warning"}>
            {isSame
              ? t("Your entry is the program in the editor. Later changes count only if you enter it again.")
              : t("The program in the editor is not the one that you entered.")}
          </p>
        )}
        {shut && <p>{shut}</p>}
        {fault && <p class="problem">{t("The program failed its trial game, so it was not entered.")}</p>}
        {fault && <FaultNote fault={fault} />}
      </div>
      {entered && !isSame && (
        <details>
          <summary>{t("Show the code that you entered")}</summary>
          <Listing source={entered.source} />
        </details>
      )}
      {!shut && !own && <NameField profile={preferences.value} onChange={changePreferences} />}
      <Problem error={problem ?? workbench.problem.value} />
      {!shut && !isSame && (
        <button type="button" class="primary" disabled={isBusy} onClick={() => attempt(tryAndEnter)}>
          {isBusy && t("Trying…")}
          {!isBusy && (own ? t("Replace it with “{program}”", values) : t("Enter “{program}”", values))}
        </button>
      )}
      {!shut && !own && <p class="quiet small">{t("Only you and the teacher can read your code.")}</p>}
      <div class="row spread tournament-wrap">
        <SiteLink to={tournamentPath(code)}>{t("The tournament’s page")}</SiteLink>
        {entered && !hasStarted(tournament) && (
          <ConfirmButton
            label={t("Withdraw your entry")}
            heading={t("Withdraw your entry?")}
            question={t("You can enter again only while the tournament takes entries.")}
            answer={t("Yes, remove it")}
            onConfirm={() => attempt(() => removeEntry(code, own.id).then(refresh))}
          />
        )}
      </div>
    </>
  );
}

export function OwnEntry({ entry: { name, enteredAt } }: { entry: Entry }): JSX.Element {
  return (
    <p>
      <b>{t("You are in, as {name}.", { name: isolate(name) })}</b>{" "}
      {t("You entered your program on {date}. You need not stay here.", { date: dateAndTime(enteredAt) })}
    </p>
  );
}

export function EntryForm({ workbench, code }: PanelProps & { code: string }): JSX.Element {
  const { tournament, error, refresh } = useTournament(code);
  return (
    <>
      <Problem error={error} />
      {tournament && <Form tournament={tournament} refresh={refresh} workbench={workbench} />}
    </>
  );
}
