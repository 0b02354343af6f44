import type { JSX } from "preact";
import { MAX_CHAT_LETTERS } from "../../../shared/protocol/constants.ts";
import { msg } from "../../../shared/words.ts";
import { ownerToken } from "../../platform/owner.ts";
import type { Feature } from "../../room/feature.tsx";
import type { RoomProps } from "../../room/room-props.ts";
import { isolate } from "../../room/wording/format.ts";
import { lazy, lazyExtra } from "../../ui/lazy.tsx";
import { t } from "../../words/t.ts";
import "./moderation.css";

interface ReportProps extends RoomProps {
  about: { id: string; name: string };
  onDone(): void;
}

function ReportForm({ actions, about, onDone }: ReportProps): JSX.Element {
  return (
    <form
      class="report stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        const reason = String(new FormData(event.currentTarget).get("reason"));
        actions.send({ type: "report", id: about.id, reason });
        onDone();
      }}
    >
      <p class="quiet small">
        {t(
          "Whoever runs this server will see the recent chat and this moment of the match. {name} is not told.",
          { name: isolate(about.name) },
        )}
      </p>
      <input
        name="reason"
        dir="auto"
        aria-label={t("What happened")}
        placeholder={t("What happened? (optional)")}
        autocomplete="off"
        maxLength={MAX_CHAT_LETTERS}
      />
      <div class="tiles">
        <button type="submit" class="primary">
          {t("Send the report")}
        </button>
        <button type="button" onClick={onDone}>
          {t("Cancel")}
        </button>
      </div>
    </form>
  );
}

const Admin = lazy(async () => (await import("./admin.tsx")).Admin);
const ReportNotice = lazyExtra(async () => (await import("./report-notice.tsx")).ReportNotice);

export const moderation: Feature = {
  pages: { admin: { Page: Admin } },
  get homeLink() {
    return ownerToken.value
      ? ({ icon: "flag", label: msg("Admin page"), path: "/admin" } as const)
      : undefined;
  },
  Overlay: () => (ownerToken.value ? <ReportNotice /> : null),
  personForm: {
    isOffered: (room) => room.reports,
    icon: "flag",
    label: (name) => t("Report {name}", { name }),
    Form: ReportForm,
  },
  listen: (state, actions) =>
    state.onEvent(({ type }) => {
      if (type === "reported")
        actions.showNotice(t("Thank you. Your report has gone to whoever runs this server."));
    }),
};
