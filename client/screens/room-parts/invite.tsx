import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { siteRoot } from "../../platform/router.ts";
import { type Reach, type SiteAddresses, sharedAddresses } from "../../platform/sharing.ts";
import { fetchSite } from "../../platform/site.ts";
import { roomPath } from "../../room/entering.ts";
import { CopyField } from "../parts/copy-field.tsx";
import { useLoaded } from "../parts/hooks.ts";
import type { RoomProps } from "./room-props.ts";
import "../../styles/invite.css";

/** A tunnel may open or close while the invitation is on the screen. */
const REFRESH_MS = 5000;

/** The address that was picked. It holds in the lobby, the dialog and the party screen alike. */
const chosenRoot = signal("");

export const AUDIENCES: Record<Reach, string> = {
  anyone: "Anyone who has this link can join, from anywhere.",
  network: "This link works only on the same network.",
  computer: "This link works only on this computer.",
};

const ADDRESS_LABELS: Record<Reach, string> = {
  anyone: "Anywhere",
  network: "Same network",
  computer: "This computer",
};

/** How to reach friends elsewhere, for a link that does not. */
function FriendsElsewhere({ tunnel }: Pick<SiteAddresses, "tunnel">): JSX.Element {
  if (tunnel === "open") return <>For friends elsewhere, choose “{ADDRESS_LABELS.anyone}”.</>;
  if (tunnel === "connecting") return <>A link for friends elsewhere is on its way.</>;
  if (tunnel === "closed")
    return <>The tunnel for friends elsewhere is closed. The server’s terminal says why.</>;
  return (
    <>
      For friends elsewhere, start Snakepit with <code>--share</code>.
    </>
  );
}

const loadEncoder = (): Promise<typeof import("uqr").encode> => import("uqr").then(({ encode }) => encode);

export function QrCode({ link }: { link: string }): JSX.Element {
  const { value: encode } = useLoaded(loadEncoder);
  const { size, path } = useMemo(() => {
    const { size = 1, data = [] } = encode?.(link, { border: 2 }) ?? {};
    return {
      size,
      path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
    };
  }, [encode, link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={path} />
    </svg>
  );
}

interface Invitation {
  site: SiteAddresses | null;
  addresses: ReturnType<typeof sharedAddresses>;
  root: string;
  reach: Reach;
}

export function useInvitation(): Invitation {
  const { value: site = null } = useLoaded(fetchSite, REFRESH_MS);
  const addresses = sharedAddresses(site, siteRoot);
  return { site, addresses, ...(addresses.find(({ root }) => root === chosenRoot.value) ?? addresses[0]) };
}

/** The invitation on a party's big screen: something to scan, or an address and a code to type. */
export function PartyInvite({ room }: RoomProps): JSX.Element {
  const { root, reach } = useInvitation();
  return (
    <div class="party-invite">
      <h2>Scan to join</h2>
      <QrCode link={root + roomPath(room.code, "controller")} />
      <p class="quiet">
        or enter this code at <b>{root.replace(/^http:\/\//, "")}</b>
      </p>
      <p class="code" translate={false}>
        {room.code}
      </p>
      {reach !== "anyone" && <p class="quiet small">{AUDIENCES[reach]}</p>}
    </div>
  );
}

export function Invite({ state, room }: RoomProps): JSX.Element {
  const { site, addresses, root, reach } = useInvitation();
  const party = state.mode === "party";
  const verb = room.cup?.finalists.length ? "cheer" : "steer";
  const link = root + roomPath(room.code, "normal");
  return (
    <div class="invite">
      <QrCode link={party ? root + roomPath(room.code, "controller") : link} />
      <div class="stack tight grow">
        <p class="quiet">{party ? `Scan to ${verb} with your phone` : "Room code"}</p>
        <p class="code" translate={false}>
          {room.code}
        </p>
        <CopyField link={link} label="Link to this room">
          {"share" in navigator && (
            <button
              type="button"
              onClick={() =>
                navigator.share({ title: `Join ${room.name} on Snakepit`, url: link }).catch(() => null)
              }
            >
              Share
            </button>
          )}
        </CopyField>
      </div>
      <div class="stack tight audience">
        {addresses.length > 1 && (
          <select
            aria-label="Address in the link"
            value={root}
            onChange={(event) => {
              chosenRoot.value = event.currentTarget.value;
            }}
          >
            {addresses.map((address) => (
              <option key={address.root} value={address.root}>
                {ADDRESS_LABELS[address.reach]}: {new URL(address.root).hostname}
              </option>
            ))}
          </select>
        )}
        {site && (
          <p class="quiet small">
            {AUDIENCES[reach]} {reach !== "anyone" && <FriendsElsewhere tunnel={site.tunnel} />}
          </p>
        )}
      </div>
    </div>
  );
}
