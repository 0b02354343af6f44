import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sharedRoot } from "../../platform/api.ts";
import { isLocalOnly, siteRoot } from "../../platform/router.ts";
import { roomPath } from "../../room/entering.ts";
import { CopyField } from "../parts/copy-field.tsx";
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

export function Invite({ state, room }: RoomProps): JSX.Element {
  const { value: root = siteRoot } = useLoaded(sharedRoot);
  const party = state.mode === "party";
  const link = root + roomPath(room.code, "normal");
  return (
    <div class="invite">
      <QrCode link={party ? root + roomPath(room.code, "controller") : link} />
      <div class="stack tight grow">
        <p class="quiet">{party ? "Scan to steer with your phone" : "Room code"}</p>
        <p class="code">{room.code}</p>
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
        {isLocalOnly(root) && <p class="quiet small">This link works only on this computer.</p>}
      </div>
    </div>
  );
}
