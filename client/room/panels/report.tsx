import type { JSX } from "preact";
import { MAX_CHAT_LETTERS } from "../../../shared/protocol/constants.ts";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { isolate } from "../wording/format.ts";

interface ReportProps extends RoomProps {
  about: { id: string; name: string };
  onDone(): void;
}

export function ReportForm({ actions, about, onDone }: ReportProps): JSX.Element {
  return (
    <form
      class="report stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        actions.report(about.id, String(new FormData(event.currentTarget).get("reason")));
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
