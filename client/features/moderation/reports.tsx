import type { JSX } from "preact";
import type { Ban, Report } from "../../../shared/features/moderation/admin.ts";
import { replayPath } from "../../platform/router.ts";
import { dateAndTime, isolateAsIs, plural } from "../../room/wording/format.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { SiteLink } from "../../ui/links.tsx";
import { NameLabel } from "../../ui/name-label.tsx";
import type { Asking } from "./action-dialog.tsx";
import { ban, dismissReport, liftBan } from "./actions.tsx";

function ReportCard({ report, ask }: Asking & { report: Report }): JSX.Element {
  const { id, at, room, from, about, reason, chat, replay } = report;
  return (
    <li class="card stack tight">
      <div class="row">
        <span class="grow who">
          <bdi class="name">{about.name}</bdi>
          <NameLabel name={about.name} />
          <span class="quiet small">
            By {isolateAsIs(from.name)} in {isolateAsIs(room.name)} ({room.code}), {dateAndTime(at)}
          </span>
        </span>
        <RowButton
          label="Ban"
          name={`${about.name}, as reported`}
          onClick={() => ask(ban(about.name, `/reports/${id}`))}
        />
        <RowButton label="Dismiss" name={about.name} onClick={() => ask(dismissReport(report))} />
      </div>
      {reason && <q dir="auto">{reason}</q>}
      {chat.length > 0 && (
        <details>
          <summary>Recent chat: {plural(chat.length, "line")}</summary>
          {chat.map((line, index) => (
            <p key={index} class={line.id === about.id ? "" : "quiet"}>
              <b>
                <bdi>{line.name}</bdi>
              </b>{" "}
              <bdi>{line.text}</bdi>
            </p>
          ))}
        </details>
      )}
      {replay && (
        <p>
          <SiteLink to={replayPath(replay.matchId, replay.tick)} newTab>
            Watch that moment
          </SiteLink>{" "}
          <span class="quiet small">(once that match has ended)</span>
        </p>
      )}
    </li>
  );
}

export function Reports({ reports, ask }: Asking & { reports: Report[] }): JSX.Element {
  return (
    <section class="stack tight" aria-label="Reports">
      <h2>{plural(reports.length, "report")}</h2>
      <ul class="cards">
        {reports.map((report) => (
          <ReportCard key={report.id} report={report} ask={ask} />
        ))}
      </ul>
    </section>
  );
}

export function Bans({ bans, ask }: Asking & { bans: Ban[] }): JSX.Element {
  return (
    <section class="stack tight" aria-label="Bans">
      <h2>{plural(bans.length, "ban")}</h2>
      <ul class="cards">
        {bans.map((each) => (
          <li key={each.id} class="card row">
            <span class="grow who">
              <bdi class="name">{each.name}</bdi>
              <NameLabel name={each.name} />
              <span class="quiet small">
                {each.wholeAddress ? "Their whole address" : "All their devices"}, until{" "}
                {dateAndTime(each.expiresAt)}
              </span>
            </span>
            <RowButton label="Lift" name={`the ban on ${each.name}`} onClick={() => ask(liftBan(each))} />
          </li>
        ))}
      </ul>
    </section>
  );
}
