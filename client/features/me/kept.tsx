// What the server keeps of a player, and erasing it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayerData } from "../../../shared/protocol/players.ts";
import { msg } from "../../../shared/words.ts";
import { apiUrl, post, request, whoAsks } from "../../platform/api.ts";
import { refreshPlayer } from "../../platform/player.ts";
import { syncProfile } from "../../platform/profile-sync.ts";
import { writeStored } from "../../platform/storage.ts";
import { keepTicket } from "../../platform/tickets.ts";
import { ConfirmButton } from "../../ui/buttons.tsx";
import { Problem } from "../../ui/lazy.tsx";
import { saveFile } from "../../ui/save-file.tsx";
import { t } from "../../words/t.ts";

/** The fields of `kept` that are counted here. The download has every field. */
const COUNTED: Record<string, string> = {
  stars: msg("Stars"),
  medals: msg("Medals"),
  hats: msg("Hats"),
  days: msg("Daily challenges"),
  scores: msg("Best scores"),
  rooms: msg("Rooms"),
  maps: msg("My maps"),
  programs: msg("My programs"),
};

/** A field is a count, a list, or counts by kind. */
function countOf(field: unknown): number {
  if (Array.isArray(field)) return field.length;
  if (typeof field === "number") return field;
  return Object.values(Object(field)).reduce((sum: number, part) => sum + countOf(part), 0);
}

export const fetchData = (): Promise<PlayerData> => request(apiUrl("me/data"), { headers: whoAsks() });

/** It is fetched anew, since the player may have changed something on this very page. */
async function save(): Promise<void> {
  await syncProfile();
  const text = JSON.stringify(await fetchData(), null, 2);
  saveFile(new Blob([text], { type: "application/json" }), "snakepit-data.json");
}

async function erase(): Promise<void> {
  // Nothing may be on its way to the server that would bring the name back.
  await syncProfile();
  await post("me", {}, "DELETE");
  keepTicket(null);
  for (const key of ["rooms", "bests"]) writeStored("localStorage", key, null);
  await refreshPlayer();
}

export function Kept({ data }: { data: PlayerData }): JSX.Element {
  const [outcome, setOutcome] = useState<Error | "erased">();
  return (
    <section class="stack tight">
      <h3 class="heading">{t("What the server keeps")}</h3>
      <p class="small">{t("Your name, your snake’s look, your devices, and these:")}</p>
      <dl class="kept">
        {Object.entries(COUNTED).map(
          ([field, label]) =>
            field in data.kept && (
              <div key={field}>
                <dt>{t(label)}</dt>
                <dd>{countOf(data.kept[field])}</dd>
              </div>
            ),
        )}
      </dl>
      <div class="tiles">
        <button type="button" onClick={() => save().catch(setOutcome)}>
          {t("Download")}
        </button>
        <ConfirmButton
          label={t("Erase me")}
          heading={t("Erase me?")}
          question={t(
            "This cannot be undone. It deletes your name, look, stars, hats, medals, scores, ghosts, maps and programs, your place in each room, and the tournaments that you opened. All your devices start afresh, and your keys stop working. Finished matches and cups stay without your name, and any ban or report stays.",
          )}
          answer={t("Yes, erase me")}
          onConfirm={() => erase().then(() => setOutcome("erased"), setOutcome)}
        />
      </div>
      {outcome === "erased" ? (
        <p role="status">{t("Erased. You are a new player now.")}</p>
      ) : (
        <Problem error={outcome} />
      )}
    </section>
  );
}
