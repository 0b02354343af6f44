// Carrying progress to another device. The link holds the secret in its fragment, which no server is sent.
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Progress } from "../../../shared/ladder/progress.ts";
import { carryProgressTo, fetchProgress, ownSecret } from "../../platform/progress.ts";
import { router, siteUrl } from "../../platform/router.ts";
import { adoptSecret, isSecret } from "../../platform/secrets.ts";
import { keepTicket } from "../../platform/tickets.ts";
import { CopyField } from "../parts/copy-field.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useLoaded } from "../parts/hooks.ts";
import { HomeButton } from "../parts/links.tsx";
import { MenuLayout } from "../parts/menu-layout.tsx";
import { AUDIENCES, QrCode, useInvitation } from "../room-parts/invite.tsx";
import { LADDER_PATH } from "./paths.ts";

const CARRY_PATH = "/carry";

function PrivateLink(): JSX.Element {
  const { root, reach } = useInvitation();
  const link = `${root}${CARRY_PATH}#${ownSecret()}`;
  return (
    <div class="stack tight private-link">
      <p>
        Scan this on your other device, or open the link there. The two then share stars, medals and scores.
      </p>
      <QrCode link={link} />
      <CopyField link={link} label="Your private link" />
      <p>
        <b>Keep it to yourself. Whoever has it can play as you, and erase your stars.</b>
      </p>
      {reach !== "anyone" && <p class="quiet small">{AUDIENCES[reach]}</p>}
    </div>
  );
}

export function CarryButton(): JSX.Element {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setShown(true)}>
        Use another device
      </button>
      {isShown && (
        <Dialog label="Use another device" onClose={() => setShown(false)}>
          <PrivateLink />
        </Dialog>
      )}
    </>
  );
}

function EarningsRow({ label, of: { stars, medals } }: { label: string; of: Progress }): JSX.Element {
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{stars}</td>
      <td>{medals.bronze + medals.silver + medals.gold}</td>
    </tr>
  );
}

function Offer({ secret }: { secret: string }): JSX.Element {
  const fetchBoth = useCallback(() => Promise.all([fetchProgress(secret), fetchProgress()]), [secret]);
  const { value: both, error } = useLoaded(fetchBoth);
  const [problem, setProblem] = useState("");
  /** This browser gives up its own secret only once the server has moved what that had earned. */
  const accept = async (): Promise<void> => {
    await carryProgressTo(secret);
    adoptSecret(secret);
    keepTicket(null);
    router.replace(LADDER_PATH);
  };
  return (
    <>
      {both && (
        <table class="earnings">
          <thead>
            <tr>
              <td />
              <th scope="col">Stars</th>
              <th scope="col">Medals</th>
            </tr>
          </thead>
          <tbody>
            <EarningsRow label="From the link" of={both[0]} />
            <EarningsRow label="On this device" of={both[1]} />
          </tbody>
        </table>
      )}
      <p>
        The two devices become one player, who keeps the stars, medals and best scores of both. In rooms that
        you have been in, this device loses its own place in the standings.
      </p>
      <p>
        <b>This cannot be undone. Go on only if you made this link yourself.</b>
      </p>
      <p class="problem" role="alert">
        {problem || error?.message}
      </p>
      <button
        type="button"
        class="primary"
        disabled={!both}
        onClick={() => accept().catch((refusal: Error) => setProblem(refusal.message))}
      >
        Share progress
      </button>
    </>
  );
}

/** Where a private link leads. Nothing changes until the player agrees. */
export function CarryPage(): JSX.Element {
  const [secret, setSecret] = useState("");
  // A second link that is opened in this tab changes only the fragment.
  useLayoutEffect(() => {
    if (location.hash) setSecret(location.hash.slice(1));
    history.replaceState(null, "", siteUrl(CARRY_PATH));
  }, [router.address.value]);
  return (
    <MenuLayout class="ladder">
      <h2>Bring your progress here</h2>
      {!isSecret(secret) ? (
        <p role="alert">This link is not complete. Scan the code again, or copy the whole link.</p>
      ) : secret === ownSecret() ? (
        <p role="status">This device has that progress already.</p>
      ) : (
        <Offer key={secret} secret={secret} />
      )}
      <HomeButton />
    </MenuLayout>
  );
}
