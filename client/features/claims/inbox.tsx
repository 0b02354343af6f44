// The claims that wait for the owner, on whatever page they have open.
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Claim } from "../../../shared/features/claims/claims.ts";
import { callAdmin } from "../../platform/admin-api.ts";
import { isolate } from "../../room/wording/format.ts";
import { CornerNotice } from "../../ui/corner-notice.tsx";
import { useLoaded, useShownFor } from "../../ui/hooks.ts";
import { IconButton } from "../../ui/icon.tsx";
import { Problem } from "../../ui/lazy.tsx";
import { NameLabel } from "../../ui/name-label.tsx";
import { t } from "../../words/t.ts";
import "./claims.css";

const ASK_EVERY_MS = 1500;
/** Joining cannot be undone, so a claim that has just moved under a finger cannot be answered yet. */
const SETTLE_MS = 500;
const MANY = 4;

function Row({ claim, answer }: { claim: Claim; answer(route: string): void }): JSX.Element {
  const { id, mark, room, regular, playsAs, device, rivals } = claim;
  const isSettled = useShownFor(SETTLE_MS);
  const name = isolate(regular.name);
  return (
    <li class="row">
      <b class="claim-mark">{mark}</b>
      <div class="grow">
        <b>{t("Is this {name}?", { name })}</b> <NameLabel name={regular.name} />
        <p class="quiet">
          {device && `${device} · `}
          {playsAs === null
            ? t("outside {room}", { room: isolate(room.name) })
            : t("playing as {name} in {room}", { name: isolate(playsAs), room: isolate(room.name) })}
        </p>
        {regular.isHere && <p class="problem">{t("{name} is here already.", { name })}</p>}
        {rivals > 0 && (
          <p class="problem">{t("Someone else says so too. Ask for the number on their screen.")}</p>
        )}
      </div>
      <button
        type="button"
        class="small primary"
        aria-label={t("Yes, {mark} is {name}", { mark, name })}
        disabled={!isSettled}
        onClick={() => answer(`POST /claims/${id}`)}
      >
        {t("Yes")}
      </button>
      <button
        type="button"
        class="small"
        aria-label={t("No, {mark} is not {name}", { mark, name })}
        disabled={!isSettled}
        onClick={() => answer(`DELETE /claims/${id}`)}
      >
        {t("No")}
      </button>
    </li>
  );
}

export function Inbox(): JSX.Element | null {
  const [outcome, setOutcome] = useState<{ error?: Error }>({});
  const [isFolded, setFolded] = useState(false);
  // Asking tells the askers that the owner is there, so a hidden tab does not ask.
  const load = useCallback(
    async () => (document.hidden ? [] : (await callAdmin<{ claims: Claim[] }>("GET /claims")).claims),
    [outcome],
  );
  const { value: claims = [] } = useLoaded(load, ASK_EVERY_MS);
  if (claims.length === 0) {
    if (isFolded || outcome.error) {
      setFolded(false);
      setOutcome({});
    }
    return null;
  }

  const answer = (route: string): Promise<void> =>
    callAdmin(route).then(
      () => setOutcome({}),
      (error: Error) => setOutcome({ error }),
    );
  const label = t("Back again: {count}", { count: claims.length });
  return (
    <CornerNotice label={t("Back again")}>
      {isFolded ? (
        <button type="button" class="small" onClick={() => setFolded(false)}>
          {label}
        </button>
      ) : (
        <>
          <div class="row">
            <span class="heading grow">{label}</span>
            {claims.length >= MANY && (
              <button type="button" class="small" onClick={() => answer("DELETE /claims")}>
                {t("No to all")}
              </button>
            )}
            <IconButton class="small" icon="close" label={t("Later")} onClick={() => setFolded(true)} />
          </div>
          <ul class="stack tight claims">
            {claims.map((claim, place) => (
              <Row key={`${place} ${claim.id}`} claim={claim} answer={answer} />
            ))}
          </ul>
          <Problem error={outcome.error} />
        </>
      )}
    </CornerNotice>
  );
}
