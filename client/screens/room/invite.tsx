import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { sharedRoot } from "../../platform/api.ts";
import { isLocalOnly, siteRoot } from "../../platform/site.ts";
import { roomPath } from "../../table/entering.ts";
import { useLoaded } from "../parts/hooks.ts";
import type { RoomProps } from "./room-props.ts";

const loadEncoder = (): Promise<typeof import("uqr").encode> => import("uqr").then(({ encode }) => encode);

function QrCode({ link }: { link: string }): JSX.Element {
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

/** The clipboard API needs HTTPS, which a game on the LAN does not have. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

export function Invite({ table, room }: RoomProps): JSX.Element {
  const { value: root = siteRoot } = useLoaded(sharedRoot);
  const [copyLabel, setCopyLabel] = useState("Copy link");
  const field = useRef<HTMLInputElement>(null);
  const party = table.mode === "party";
  const link = root + roomPath(room.code, "normal");
  const copy = async (button: HTMLElement): Promise<void> => {
    const copied = await copyFrom(field.current as HTMLInputElement);
    setCopyLabel(copied ? "Copied" : "Copy it by hand");
    // Keys steer again only once the field has let go of them.
    if (copied) button.focus();
  };
  return (
    <div class="invite">
      <QrCode link={party ? root + roomPath(room.code, "controller") : link} />
      <div class="stack tight grow">
        <p class="quiet">{party ? "Scan to steer with your phone" : "Room code"}</p>
        <p class="code">{room.code}</p>
        <input
          ref={field}
          readOnly
          aria-label="Link to this room"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="row">
          <button
            type="button"
            class="grow"
            aria-live="polite"
            onClick={(event) => copy(event.currentTarget)}
          >
            {copyLabel}
          </button>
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
        </div>
        {isLocalOnly(root) && <p class="quiet small">This link works only on this computer.</p>}
      </div>
    </div>
  );
}
