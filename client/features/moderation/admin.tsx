import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { AdminRooms, Ban, Report } from "../../../shared/features/moderation/admin.ts";
import type { Ruling } from "../../../shared/features/moderation/names.ts";
import { callAdmin, signOut } from "../../platform/admin-api.ts";
import { ownerToken } from "../../platform/owner.ts";
import { isClassroom } from "../../platform/preferences.ts";
import { router } from "../../platform/router.ts";
import { keepTicket } from "../../platform/tickets.ts";
import { ownSeat, roomPath } from "../../room/entering.ts";
import { plural } from "../../room/wording/format.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Logo } from "../../ui/icon.tsx";
import { HomeButton } from "../../ui/links.tsx";
import { type Action, ActionDialog } from "./action-dialog.tsx";
import { announceRestart, removeName, removeScore } from "./actions.tsx";
import { Players } from "./players.tsx";
import { Pupils } from "./pupils.tsx";
import { markReportsSeen } from "./report-notice.tsx";
import { Bans, Reports } from "./reports.tsx";
import { Rooms } from "./rooms.tsx";
import { allowName, barName, Rulings } from "./rulings.tsx";
import { AddDevice, SignIn, useOwnerLink } from "./sign-in.tsx";

const REFRESH_MS = 3000;

async function fetchOverview(): Promise<AdminRooms & { bans: Ban[]; reports: Report[]; rulings: Ruling[] }> {
  const rooms = await callAdmin<AdminRooms>("GET /rooms");
  const [bans, reports, rulings] = await Promise.all([
    callAdmin<{ bans: Ban[] }>("GET /bans"),
    callAdmin<{ reports: Report[] }>("GET /reports"),
    callAdmin<{ rulings: Ruling[] }>("GET /names"),
  ]);
  markReportsSeen(reports.reports[0]?.at ?? 0);
  return { ...rooms, ...bans, ...reports, ...rulings };
}

/** The admin's pass opens a room even if it is locked. */
function watchWithPass(code: string, pass: string): void {
  keepTicket({ code, seats: [{ ...ownSeat("spectator"), token: pass }] });
  router.go(roomPath(code, "normal"));
}

function Overview(): JSX.Element {
  const [action, ask] = useState<Action | null>(null);
  const [isAddingDevice, setAddingDevice] = useState(false);
  // A new object after every action, which has the overview loaded again at once.
  const [done, setDone] = useState({ summary: "" });
  const { value: overview, error } = useLoaded(
    useCallback(() => fetchOverview(), [done]),
    REFRESH_MS,
  );
  const finish = (summary: string): void => {
    ask(null);
    setDone({ summary });
  };
  const watch = (code: string): Promise<void> =>
    callAdmin<{ token: string }>(`POST /rooms/${code}/pass`).then(
      ({ token }) => watchWithPass(code, token),
      ({ message }: Error) => finish(message),
    );
  return (
    <main class="admin stack">
      <header class="row">
        <Logo />
        <h1 class="grow">Admin</h1>
        <HomeButton />
        <button type="button" onClick={signOut}>
          Sign out
        </button>
      </header>
      <div class="tiles">
        {[announceRestart, allowName, barName, removeName, removeScore].map((tool) => (
          <button key={tool.title} type="button" onClick={() => ask(tool)}>
            {tool.title}
          </button>
        ))}
        <button type="button" onClick={() => setAddingDevice(true)}>
          Be the owner on your phone
        </button>
      </div>
      <p class="summary" role="status">
        {done.summary}
      </p>
      <p class="problem" role="alert">
        {error?.message}
        {!!overview?.silentNodes &&
          `The rooms of ${plural(overview.silentNodes, "node")} that did not answer are missing.`}
      </p>
      {overview && (
        <>
          <Reports reports={overview.reports} ask={ask} />
          <Rooms rooms={overview.rooms} ask={ask} watch={watch} />
          {isClassroom && <Pupils />}
          <Bans bans={overview.bans} ask={ask} />
          <Rulings rulings={overview.rulings} ask={ask} />
          <Players ask={ask} changed={done} />
        </>
      )}
      {action && <ActionDialog action={action} onDone={finish} onClose={() => ask(null)} />}
      {isAddingDevice && <AddDevice onClose={() => setAddingDevice(false)} />}
    </main>
  );
}

export function Admin(): JSX.Element | null {
  const { isBusy, error } = useOwnerLink();
  if (isBusy) return null;
  return ownerToken.value ? <Overview /> : <SignIn error={error} />;
}
