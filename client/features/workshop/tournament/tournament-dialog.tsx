// The workshop's way to tournaments: enter one, hold one, or find an earlier one.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  TOURNAMENT_GAMES,
  TOURNAMENT_LIMITS,
  type TournamentSummary,
} from "../../../../shared/features/workshop/tournament/tournament.ts";
import { tidyCode } from "../../../../shared/protocol/room-code.ts";
import { PRESETS, type PresetId } from "../../../../shared/rules/presets.ts";
import { msg } from "../../../../shared/words.ts";
import { ownerToken } from "../../../platform/owner.ts";
import { isClassroom } from "../../../platform/preferences.ts";
import { router } from "../../../platform/router.ts";
import { dateAndTime } from "../../../room/wording/format.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { t } from "../../../words/t.ts";
import type { PanelProps } from "../state/workbench.ts";
import { fetchOwnTournaments, fetchTournament, openTournament } from "./api.ts";
import { EntryForm } from "./entry-form.tsx";
import { hasStarted, titleOf, tournamentPath, useAction } from "./parts.tsx";
import "./tournament.css";

const PHASE_NAMES: Record<TournamentSummary["phase"], string> = {
  open: msg("Open for entries"),
  closed: msg("About to start"),
  playing: msg("Being played"),
  finished: msg("Finished"),
};

interface TournamentDialogProps extends PanelProps {
  /** The tournament to enter, or "" while none is picked. */
  code: string;
  onPick(code: string): void;
  onClose(): void;
}

const fieldsOf = (event: Event): FormData => {
  event.preventDefault();
  return new FormData(event.currentTarget as HTMLFormElement);
};

function CodeForm({ onPick }: Pick<TournamentDialogProps, "onPick">): JSX.Element {
  const { problem, attempt } = useAction();
  const submit = (event: Event): void => {
    const typed = String(fieldsOf(event).get("code"));
    const code = tidyCode(/tournament[/=](\w+)/i.exec(typed)?.[1] ?? typed);
    void attempt(async () => onPick((await fetchTournament(code || "-")).code));
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <h3 class="tournament-heading">{t("Enter a tournament")}</h3>
      <div class="row">
        <input
          class="grow"
          name="code"
          aria-label={t("Tournament code")}
          placeholder={t("Tournament code")}
          required
          autofocus
          maxLength={200}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
        <button type="submit" class="primary">
          {t("Find it")}
        </button>
      </div>
      <Problem error={problem} />
    </form>
  );
}

function NewForm(): JSX.Element {
  const [preset, setPreset] = useState<PresetId>("duel");
  const { isBusy, problem, attempt } = useAction();
  const submit = (event: Event): void => {
    const fields = fieldsOf(event);
    void attempt(async () => {
      const opened = await openTournament({
        name: String(fields.get("name") ?? ""),
        preset,
        isClassroom: isClassroom || fields.has("isClassroom"),
      });
      if (opened) router.go(tournamentPath(opened.code));
    });
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <h3 class="tournament-heading">{t("Hold one for your class")}</h3>
      <div class="row">
        <input
          class="grow"
          name="name"
          dir="auto"
          aria-label={t("Its name, if you like")}
          placeholder={t("Its name, if you like")}
          maxLength={TOURNAMENT_LIMITS.nameLetters}
          autocomplete="off"
        />
        <select
          aria-label={t("Game")}
          value={preset}
          onChange={(event) => setPreset(event.currentTarget.value as PresetId)}
        >
          {TOURNAMENT_GAMES.map((id) => (
            <option key={id} value={id}>
              {t(PRESETS[id].name)}
            </option>
          ))}
        </select>
      </div>
      {!isClassroom && (
        <label class="field">
          {t("Show made-up names in place of real ones")}
          <input type="checkbox" name="isClassroom" defaultChecked />
        </label>
      )}
      <button type="submit" disabled={isBusy}>
        {t("Open a tournament")}
      </button>
      <Problem error={problem} />
    </form>
  );
}

function Earlier({ onPick }: Pick<TournamentDialogProps, "onPick">): JSX.Element {
  const { value: tournaments = [], error } = useLoaded(fetchOwnTournaments);
  const open = ({ code, phase, isTeacher }: TournamentSummary): void =>
    !hasStarted({ phase }) && !isTeacher ? onPick(code) : router.go(tournamentPath(code));
  if (tournaments.length === 0) return <Problem error={error} />;
  return (
    <>
      <h3 class="tournament-heading">{t("Your tournaments")}</h3>
      <ul class="stack tight tournament-list">
        {tournaments.map((tournament) => (
          <li key={tournament.code}>
            <button type="button" onClick={() => open(tournament)}>
              <bdi class="name">{titleOf(tournament)}</bdi>
              <small class="quiet">
                {tournament.code} · {dateAndTime(tournament.openedAt)} · {t(PHASE_NAMES[tournament.phase])}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function TournamentDialog({ workbench, code, onPick, onClose }: TournamentDialogProps): JSX.Element {
  return (
    <Dialog label={t("Tournament")} onClose={onClose}>
      {code ? (
        <>
          <EntryForm key={code} workbench={workbench} code={code} />
          <button type="button" class="small" onClick={() => onPick("")}>
            {t("Other tournaments")}
          </button>
        </>
      ) : (
        <>
          <CodeForm onPick={onPick} />
          {isClassroom && !ownerToken.value ? (
            <p class="quiet small">
              {t(
                "In a classroom, only whoever runs the server can hold a tournament. Open the owner’s link first.",
              )}
            </p>
          ) : (
            <NewForm />
          )}
          <Earlier onPick={onPick} />
        </>
      )}
    </Dialog>
  );
}
