// The owner's labels for a classroom's pupils: fetching them, and the forms and the list that change them.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_LABEL_LETTERS, type Pupil } from "../../../shared/features/moderation/names.ts";
import { callAdmin } from "../../platform/admin-api.ts";
import { isolate, plural } from "../../room/wording/format.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Problem } from "../../ui/lazy.tsx";
import { labelOf, labels, pupilIn } from "../../ui/name-label.tsx";
import { t } from "../../words/t.ts";

const REFRESH_MS = 3000;
const PUPILS_SHOWN = 60;

const pupils = signal<Pupil[]>([]);

async function loadPupils(): Promise<void> {
  pupils.value = (await callAdmin<{ pupils: Pupil[] }>("GET /pupils")).pupils;
}

/** Keeps the labels up to date for as long as it is in the page. */
export function KeepLabels(): null {
  useLoaded(loadPupils, REFRESH_MS);
  // As text, so that an answer with nothing new redraws nothing.
  const json = JSON.stringify(pupils.value.flatMap(({ name, label }) => (label ? [[name, label]] : [])));
  useEffect(() => {
    labels.value = new Map(JSON.parse(json));
    return () => {
      labels.value = new Map();
    };
  }, [json]);
  return null;
}

/** Saves when the field is left, or on Enter. */
function LabelField({ name, onSaved }: { name: string; onSaved?(): void }): JSX.Element {
  const [error, setError] = useState<Error>();
  const [draft, setDraft] = useState<string | null>(null);
  async function save(label: string): Promise<void> {
    await callAdmin(`PUT /pupils/${encodeURIComponent(pupilIn(name))}`, { label });
    await loadPupils();
    setDraft((latest) => (latest === label ? null : latest));
    setError(undefined);
    onSaved?.();
  }
  return (
    <div class="label-field">
      <input
        ref={onSaved && focusOnce}
        dir="auto"
        aria-label={t("Label for {name}", { name })}
        autocomplete="off"
        maxLength={MAX_LABEL_LETTERS}
        value={draft ?? labelOf(name)}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => save(event.currentTarget.value).catch(setError)}
      />
      <Problem error={error} />
    </div>
  );
}

const focusOnce = (field: HTMLInputElement | null): void => field?.focus();

/** Opens from a room's list of people. */
export function LabelForm({ about, onDone }: { about: { name: string }; onDone(): void }): JSX.Element {
  return (
    <div class="report stack tight">
      <p class="quiet small">{t("Who is {name}? Only you see this label.", { name: isolate(about.name) })}</p>
      <LabelField name={about.name} onSaved={onDone} />
    </div>
  );
}

/** For the admin page. */
export function Pupils(): JSX.Element {
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const found = pupils.value.filter(({ name, label }) => `${name}\n${label}`.toLowerCase().includes(wanted));
  // By name, so that a newcomer does not move every field.
  const shown = found.slice(0, PUPILS_SHOWN).sort((a, b) => a.name.localeCompare(b.name));
  return (
    <section class="stack tight" aria-label="Pupils">
      <h2>{plural(pupils.value.length, "pupil")}</h2>
      <p class="quiet small">Only you see the labels. Bar a name to deal that pupil another.</p>
      <input
        type="search"
        aria-label="Find a pupil"
        placeholder="Find a pupil by name or label"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <ul class="cards">
        {shown.map(({ name }) => (
          <li key={name} class="card row pupil">
            <b>{name}</b>
            <LabelField name={name} />
          </li>
        ))}
      </ul>
      {found.length > PUPILS_SHOWN && (
        <p class="quiet">And {found.length - PUPILS_SHOWN} who came earlier. Search to find them.</p>
      )}
    </section>
  );
}
