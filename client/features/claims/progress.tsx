// What the asker sees, from picking a name until the answer.
import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { OwnClaim } from "../../../shared/features/claims/claims.ts";
import { ApiError, apiUrl, request } from "../../platform/api.ts";
import { refreshPlayer } from "../../platform/player.ts";
import { isolate } from "../../room/wording/format.ts";
import { CornerNotice } from "../../ui/corner-notice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { IconButton } from "../../ui/icon.tsx";
import { lazy, Problem } from "../../ui/lazy.tsx";
import { t } from "../../words/t.ts";
import { type Asked, asked, keepAsked } from "./asked.ts";
import "./claims.css";

const CodeForm = lazy(async () => (await import("../../menu/code-form.tsx")).CodeForm);

const ASK_EVERY_MS = 1500;
const WELCOME_MS = 4000;

/** The claim, until it has an answer. One that the server no longer has is `lapsed`. */
function useAnswer(id: string): OwnClaim | { state: "lapsed" } | undefined {
  const [known, setKnown] = useState<OwnClaim | { state: "lapsed" }>();
  const isOver = known && known.state !== "waiting";
  const ask = useCallback(async () => {
    if (isOver) return;
    try {
      setKnown(await request<OwnClaim>(apiUrl(`claims/${id}`)));
    } catch (error) {
      if (error instanceof ApiError && error.code === "not-found") setKnown({ state: "lapsed" });
    }
  }, [id, isOver]);
  useLoaded(ask, isOver ? undefined : ASK_EVERY_MS);
  return known;
}

export function Progress({ id, name }: Asked): JSX.Element | null {
  const claim = useAnswer(id);
  const [hiddenIn, setHiddenIn] = useState<string>();
  const [typesCode, setTypesCode] = useState(false);
  const [error, setError] = useState<Error>();
  const forget = (): void => {
    if (asked.peek()?.id === id) keepAsked(null);
  };
  const takeBack = (): Promise<void> =>
    request(apiUrl(`claims/${id}`), { method: "DELETE" }).then(forget, setError);
  useEffect(() => {
    if (claim?.state !== "approved") return undefined;
    void refreshPlayer();
    const timer = setTimeout(forget, WELCOME_MS);
    return () => clearTimeout(timer);
  }, [claim?.state]);

  if (!claim || claim.state === hiddenIn) return null;
  if (typesCode && claim.state !== "approved")
    return (
      <Dialog label={t("Use a code")} onClose={() => setTypesCode(false)}>
        <CodeForm onJoined={takeBack} />
      </Dialog>
    );

  const who = { name: isolate(name) };
  const isWaiting = claim.state === "waiting";
  const isOwnerAway = isWaiting && claim.isOwnerAway;
  const words = {
    waiting: isOwnerAway
      ? t(
          "Whoever runs this server is not here to confirm that you are {name}. Wait, or use a code from your other device.",
          who,
        )
      : t("Asking whoever runs this server to confirm that you are {name}.", who),
    approved: t("Welcome back, {name}!", who),
    declined: t("Whoever runs this server did not confirm that you are {name}.", who),
    lapsed: t("Nobody confirmed in time that you are {name}.", who),
  };
  return (
    <CornerNotice label={t("That’s me")}>
      <div class="row">
        {isWaiting && <b class="claim-mark">{claim.mark}</b>}
        <p class="grow">{words[claim.state]}</p>
        <IconButton
          class="small"
          icon="close"
          label={t("Close")}
          onClick={isWaiting ? () => setHiddenIn("waiting") : forget}
        />
      </div>
      {claim.state !== "approved" && (
        <div class="row">
          {isWaiting && (
            <button type="button" class="small" onClick={takeBack}>
              {t("That’s not me")}
            </button>
          )}
          {(isOwnerAway || !isWaiting) && (
            <button type="button" class="small" onClick={() => setTypesCode(true)}>
              {t("Use a code")}
            </button>
          )}
        </div>
      )}
      <Problem error={error} />
    </CornerNotice>
  );
}
