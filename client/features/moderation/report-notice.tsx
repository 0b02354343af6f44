// Tells the owner of a new report, on whatever page they have open.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { callAdmin } from "../../platform/admin-api.ts";
import { router } from "../../platform/router.ts";
import { readStored, writeStored } from "../../platform/storage.ts";
import { CornerNotice } from "../../ui/corner-notice.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { SiteLink } from "../../ui/links.tsx";
import { t } from "../../words/t.ts";

const ASK_MS = 5000;

const fetchNewest = (): Promise<{ at: number | null }> => callAdmin("GET /reports/newest");

const storedSeenAt = (): number => Number(readStored("localStorage", "reports").seenAt) || 0;

/** No tab of this browser tells of a report from this time or before. */
export function markReportsSeen(at: number): void {
  if (at > storedSeenAt()) writeStored("localStorage", "reports", { seenAt: at });
}

/** It names nobody, because the owner's screen may be the one that everyone watches. */
export function ReportNotice(): JSX.Element | null {
  const at = useLoaded(fetchNewest, ASK_MS).value?.at ?? 0;
  const [dismissedAt, setDismissedAt] = useState(0);
  const { path } = router.address.value;
  if (at <= Math.max(dismissedAt, storedSeenAt()) || path === "/admin") return null;
  const dismiss = (): void => {
    markReportsSeen(at);
    setDismissedAt(at);
  };
  return (
    <CornerNotice label={t("A player has sent a report.")}>
      <p>{t("A player has sent a report.")}</p>
      <div class="row">
        <span class="grow">
          <SiteLink to="/admin" newTab={path.startsWith("/r/")}>
            {t("Admin page")}
          </SiteLink>
        </span>
        <button type="button" onClick={dismiss}>
          {t("Close")}
        </button>
      </div>
    </CornerNotice>
  );
}
