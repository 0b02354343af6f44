import type { JSX } from "preact";
import { MAX_CHAT_LETTERS } from "../../../shared/protocol/constants.ts";
import { msg } from "../../../shared/words.ts";
import { post } from "../../platform/api.ts";
import { ownerToken } from "../../platform/owner.ts";
import { isClassroom } from "../../platform/preferences.ts";
import { router } from "../../platform/router.ts";
import { modeFromQuery } from "../../room/entering.ts";
import type { Feature } from "../../room/feature.tsx";
import type { PersonForm, RoomProps } from "../../room/room-props.ts";
import type { RoomActions } from "../../room/state/actions.ts";
import type { RoomState } from "../../room/state/state.ts";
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
const KeepLabels = lazyExtra(async () => (await import("./pupils.tsx")).KeepLabels);
const LabelForm = lazy(async () => (await import("./pupils.tsx")).LabelForm);

const LABELLING: PersonForm = {
  isOffered: () => true,
  icon: "pencil",
  label: (name) => t("Label for {name}", { name }),
  Form: LabelForm,
};
const REPORTING: PersonForm = {
  isOffered: (room) => room.reports,
  icon: "flag",
  label: (name) => t("Report {name}", { name }),
  Form: ReportForm,
};

/** A party's big screen faces the class, so it shows no labels. */
const mayLabel = (): boolean =>
  isClassroom && !!ownerToken.value && modeFromQuery(router.address.value.search) !== "party";

/** Only this page still has its chat lines, so it asks which of their names have been barred since. */
async function reviewChat(state: RoomState, actions: RoomActions): Promise<void> {
  const names = [...new Set(state.chatLines.value.map(({ name }) => name))];
  if (names.length > 0)
    actions.hideInChat((await post<{ names: string[] }>("barred-names", { names })).names);
}

export const moderation: Feature = {
  pages: { admin: { Page: Admin } },
  get homeLink() {
    return ownerToken.value
      ? ({ icon: "flag", label: msg("Admin page"), path: "/admin" } as const)
      : undefined;
  },
  Overlay: () => (
    <>
      {ownerToken.value && <ReportNotice />}
      {mayLabel() && <KeepLabels />}
    </>
  ),
  get personForm() {
    return mayLabel() ? LABELLING : REPORTING;
  },
  listen: (state, actions) =>
    state.onEvent(({ type }) => {
      if (type === "names-reviewed" || type === "welcome") reviewChat(state, actions).catch(() => {});
      if (type === "reported")
        actions.showNotice(t("Thank you. Your report has gone to whoever runs this server."));
    }),
};
