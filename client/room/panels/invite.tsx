import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { msg } from "../../../shared/words.ts";
import { siteRoot } from "../../platform/router.ts";
import { type Reach, type SiteAddresses, sharedAddresses } from "../../platform/sharing.ts";
import { fetchSite, SITE_REFRESH_MS } from "../../platform/site.ts";
import { CopyField } from "../../ui/copy-field.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { labelled, rich, t } from "../../words/t.ts";
import { roomPath } from "../entering.ts";
import type { RoomProps } from "../room-props.ts";
import { roomTitle } from "../wording/room.ts";
import "./invite.css";

/** The address that was picked. It holds in the lobby, the dialog and the party screen alike. */
const chosenRoot = signal("");

export const AUDIENCES: Record<Reach, string> = {
  anyone: msg("Anyone who has this link can join, from anywhere."),
  network: msg("This link works only on the same network."),
  computer: msg("This link works only on this computer."),
};

const ADDRESS_LABELS: Record<Reach, string> = {
  anyone: msg("Anywhere"),
  network: msg("Same network"),
  computer: msg("This computer"),
};

/** How to reach friends elsewhere, for a link that does not. */
function describeFriendsElsewhere({ tunnel, linkLost }: SiteAddresses): ComponentChildren {
  if (tunnel === "open")
    return t("For friends elsewhere, choose “{option}”.", { option: t(ADDRESS_LABELS.anyone) });
  if (linkLost) return null;
  if (tunnel === "connecting") return t("A link for friends elsewhere is on its way.");
  if (tunnel === "closed")
    return t("The tunnel for friends elsewhere is closed. The server’s terminal says why.");
  return rich("For friends elsewhere, start Snakepit with {flag}.", {
    flag: <code translate={false}>--share</code>,
  });
}

/** For a host who has sent out a link that no longer works. */
function LostLink({ site }: { site: SiteAddresses | null }): JSX.Element | null {
  if (!site?.linkLost) return null;
  return (
    <p class="small" role="status">
      {site.tunnel === "open"
        ? t("The link for friends elsewhere has changed. Send them the new one.")
        : t("The link for friends elsewhere has stopped working. Snakepit is trying to open it again.")}
    </p>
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
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("QR code of the link")}>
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
  const { value: site = null } = useLoaded(fetchSite, SITE_REFRESH_MS);
  const addresses = sharedAddresses(site, siteRoot);
  return { site, addresses, ...(addresses.find(({ root }) => root === chosenRoot.value) ?? addresses[0]) };
}

/** The invitation on a party's big screen: something to scan, or an address and a code to type. */
export function PartyInvite({ room }: RoomProps): JSX.Element {
  const { site, root, reach } = useInvitation();
  return (
    <div class="party-invite">
      <h2>{t("Scan to join")}</h2>
      <QrCode link={root + roomPath(room.code, "controller")} />
      <p class="quiet">
        {rich("or enter this code at {address}", { address: <b>{root.replace(/^http:\/\//, "")}</b> })}
      </p>
      <p class="code" translate={false}>
        {room.code}
      </p>
      {reach !== "anyone" && <p class="quiet small">{t(AUDIENCES[reach])}</p>}
      <LostLink site={site} />
    </div>
  );
}

export function Invite({ state, room, director }: RoomProps): JSX.Element {
  const { site, addresses, root, reach } = useInvitation();
  const party = state.mode === "party";
  const scanHint = director?.othersWatch
    ? t("Scan to cheer with your phone")
    : t("Scan to steer with your phone");
  const link = root + roomPath(room.code, "normal");
  return (
    <div class="invite">
      <QrCode link={party ? root + roomPath(room.code, "controller") : link} />
      <div class="stack tight grow">
        <p class="quiet">{party ? scanHint : t("Room code")}</p>
        <p class="code" translate={false}>
          {room.code}
        </p>
        <CopyField
          link={link}
          label={t("Link to this room")}
          shared={{ title: t("Join {room} on Snakepit", { room: roomTitle(room) }), url: link }}
        />
      </div>
      <div class="stack tight audience">
        {addresses.length > 1 && (
          <select
            aria-label={t("Address in the link")}
            value={root}
            onChange={(event) => {
              chosenRoot.value = event.currentTarget.value;
            }}
          >
            {addresses.map((address) => (
              <option key={address.root} value={address.root}>
                {labelled(t(ADDRESS_LABELS[address.reach]), new URL(address.root).hostname)}
              </option>
            ))}
          </select>
        )}
        {site && (
          <p class="quiet small">
            {t(AUDIENCES[reach])} {reach !== "anyone" && describeFriendsElsewhere(site)}
          </p>
        )}
        <LostLink site={site} />
      </div>
    </div>
  );
}
