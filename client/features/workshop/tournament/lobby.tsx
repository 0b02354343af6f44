// A tournament before its start.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fault } from "../../../../shared/features/workshop/program.ts";
import {
  type Entry,
  TOURNAMENT_LIMITS,
  type Tournament,
} from "../../../../shared/features/workshop/tournament/tournament.ts";
import { router } from "../../../platform/router.ts";
import { AUDIENCES, QrCode, useInvitation } from "../../../room/panels/invite.tsx";
import { FileButton } from "../../../ui/buttons.tsx";
import { CopyField } from "../../../ui/copy-field.tsx";
import { Problem } from "../../../ui/lazy.tsx";
import { rich, t } from "../../../words/t.ts";
import { LANGUAGE_NAMES } from "../programs/starters.ts";
import { readProgram } from "../programs-bar/program-files.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { addEntry, fetchPrograms, setPhase } from "./api.ts";
import { DeleteButton } from "./delete-button.tsx";
import { EntryDialog } from "./entry-dialog.tsx";
import { describeShut, OwnEntry } from "./entry-form.tsx";
import { tryProgram } from "./games.ts";
import { EntryName, type TournamentProps, tournamentPath, useAction } from "./parts.tsx";
import { useJob } from "./use-job.ts";
import "./lobby.css";

/** How each entry fared in its trial game, by `versionOf`. */
type Trials = Record<string, Fault | null>;

const versionOf = ({ id, enteredAt }: Entry): string => `${id} ${enteredAt}`;

async function tryEntry(
  { code, preset }: Tournament,
  { id }: Entry,
  stopped: AbortSignal,
): Promise<Fault | null> {
  const program = (await fetchPrograms(code))[id];
  if (!program) return null;
  const sandbox = new Sandbox(program.language);
  return tryProgram(preset, program.source, sandbox, stopped).finally(() => sandbox.close());
}

/** Tries the entries one at a time, in the order in which they came. */
function useTrials(tournament: Tournament): { trials: Trials; problem: Error | undefined } {
  const [trials, setTrials] = useState<Trials>({});
  const [next] = tournament.entries
    .filter((entry) => !(versionOf(entry) in trials))
    .sort((a, b) => a.enteredAt - b.enteredAt);
  const problem = useJob(next && versionOf(next), async (persist, stopped) => {
    if (!next) return;
    const fault = await persist(() => tryEntry(tournament, next, stopped));
    setTrials((known) => ({ ...known, [versionOf(next)]: fault }));
  });
  return { trials, problem };
}

function Invitation({ tournament: { code } }: TournamentProps): JSX.Element {
  const { root, reach } = useInvitation();
  const link = root + tournamentPath(code);
  const address = (
    <b translate={false}>
      {root.replace(/^http:\/\//, "")}
      <wbr />
      /tournament
    </b>
  );
  return (
    <section class="card stack tournament-invitation" aria-label={t("How to enter")}>
      <p>{rich("Go to {address} and type this code", { address })}</p>
      <p class="code" translate={false}>
        {code}
      </p>
      <QrCode link={link} />
      <div class="row">
        <CopyField link={link} label={t("Link to this tournament")} />
      </div>
      {reach !== "anyone" && <p class="quiet small">{t(AUDIENCES[reach])}</p>}
    </section>
  );
}

function Verdict({ fault }: { fault: Fault | null | undefined }): JSX.Element {
  if (fault === undefined) return <span class="quiet">{t("Trying…")}</span>;
  return fault ? <b class="problem">✗ {t("Fails")}</b> : <b class="tournament-good">✓ {t("Runs")}</b>;
}

const EntryCount = ({ tournament }: Pick<TournamentProps, "tournament">): JSX.Element => (
  <h2 aria-live="polite">
    {t("{count, plural, one {# entry} other {# entries}}", { count: tournament.entries.length })}
  </h2>
);

export function TeacherLobby({ onStart, ...props }: TournamentProps & { onStart(): void }): JSX.Element {
  const { tournament, refresh } = props;
  const { code, entries, phase } = tournament;
  const { trials, problem: trialProblem } = useTrials(tournament);
  const [openId, setOpenId] = useState<number | null>(null);
  const { isBusy, problem, attempt } = useAction();
  const opened = entries.find(({ id }) => id === openId);
  const failing = entries.filter((entry) => trials[versionOf(entry)]).length;
  const change = (to: Parameters<typeof setPhase>[1]): Promise<void> =>
    attempt(() => setPhase(code, to).then(refresh));
  const addFile = (file: File): Promise<void> =>
    attempt(async () => addEntry(code, await readProgram(file)).then(refresh));
  const start = (): void => {
    onStart();
    void change("playing");
  };
  return (
    <div class="tournament-lobby">
      <Invitation {...props} />
      <section class="card stack" aria-label={t("Entries")}>
        <div class="row tournament-wrap">
          <EntryCount tournament={tournament} />
          <FileButton onFile={addFile}>{t("Enter a file")}</FileButton>
          <button type="button" class="small" onClick={() => change(phase === "open" ? "closed" : "open")}>
            {phase === "open" ? t("Stop new entries") : t("Allow new entries")}
          </button>
          <DeleteButton code={code} />
        </div>
        <ul class={`tournament-entries grow ${entries.length > 12 ? "many" : ""}`}>
          {entries.map((entry) => (
            <li key={entry.id}>
              <button type="button" onClick={() => setOpenId(entry.id)}>
                <EntryName entry={entry} />
                <small class="row spread">
                  <span class="quiet">{LANGUAGE_NAMES[entry.language]}</span>
                  <Verdict fault={trials[versionOf(entry)]} />
                </small>
              </button>
            </li>
          ))}
        </ul>
        <p class="quiet">
          {entries.length < TOURNAMENT_LIMITS.fewestEntries &&
            t("Programs appear here as they are entered. It takes two to start.")}
          {failing > 0 &&
            t(
              "{count, plural, one {# program failed its trial game} other {# programs failed their trial games}}. A program forfeits each game in which it fails.",
              { count: failing },
            )}
        </p>
        <Problem error={problem ?? trialProblem} />
        <button
          type="button"
          class="primary big wordy"
          disabled={isBusy || entries.length < TOURNAMENT_LIMITS.fewestEntries}
          onClick={start}
        >
          {t("Start the tournament")}
        </button>
      </section>
      {opened && (
        <EntryDialog
          {...props}
          entry={opened}
          fault={trials[versionOf(opened)]}
          onClose={() => setOpenId(null)}
        />
      )}
    </div>
  );
}

export function PupilLobby({ tournament }: TournamentProps): JSX.Element {
  const { code, entries } = tournament;
  const own = entries.find(({ isYours }) => isYours);
  const shut = describeShut(tournament);
  return (
    <section class="card stack tournament-narrow">
      {own && <OwnEntry entry={own} />}
      {shut ? (
        <p>{shut}</p>
      ) : (
        <button type="button" class="primary" onClick={() => router.go(`/workshop?tournament=${code}`)}>
          {own ? t("Change your entry") : t("Enter your program")}
        </button>
      )}
      <EntryCount tournament={tournament} />
      <ul class="chips">
        {entries.map((entry) => (
          <li key={entry.id}>
            <EntryName entry={entry} />
          </li>
        ))}
      </ul>
    </section>
  );
}
