// Carrying progress to another device. The link holds the secret in its fragment, which no server is sent.

import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Progress } from "../../../shared/features/ladder/progress.ts";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { changePreferences, preferences } from "../../platform/preferences.ts";
import { router, siteUrl } from "../../platform/router.ts";
import { adoptSecret, isSecret } from "../../platform/secrets.ts";
import { keepTicket } from "../../platform/tickets.ts";
import { AUDIENCES, QrCode, useInvitation } from "../../room/panels/invite.tsx";
import { isolate } from "../../room/wording/format.ts";
import { CopyField } from "../../ui/copy-field.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { takeFocus, useLoaded } from "../../ui/hooks.ts";
import { Problem } from "../../ui/lazy.tsx";
import { HomeButton } from "../../ui/links.tsx";
import { t } from "../../words/t.ts";
import { CARRY_PATH, type Carried, readFragment, writeFragment } from "./carry-link.ts";
import { carryProgressTo, fetchProgress, LADDER_PATH, ownSecret } from "./routes.ts";

function PrivateLink(): JSX.Element {
  const { root, reach } = useInvitation();
  const fragment = writeFragment({ secret: ownSecret(), name: preferences.value.name.trim() });
  const link = `${root}${CARRY_PATH}#${fragment}`;
  return (
    <div class="stack tight private-link">
      <p>
        {t(
          "Scan this on your other device, or open the link there. The two then share stars, medals and scores.",
        )}
      </p>
      <QrCode link={link} />
      <CopyField link={link} label={t("Your private link")} />
      <p>
        <b>{t("Keep it to yourself. Whoever has it can play as you, and erase your stars.")}</b>
      </p>
      {reach !== "anyone" && <p class="quiet small">{t(AUDIENCES[reach])}</p>}
    </div>
  );
}

export function CarryButton(): JSX.Element {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setShown(true)}>
        {t("Use another device")}
      </button>
      {isShown && (
        <Dialog label={t("Use another device")} onClose={() => setShown(false)}>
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

function Offer({ link: { secret, name }, onDone }: { link: Carried; onDone(): void }): JSX.Element {
  const fetchBoth = useCallback(() => Promise.all([fetchProgress(secret), fetchProgress()]), [secret]);
  const { value: both, error } = useLoaded(fetchBoth);
  const [problem, setProblem] = useState<Error>();
  /** The browser takes the new secret only after the server has moved the old one's progress to it. */
  const accept = async (): Promise<void> => {
    await carryProgressTo(secret);
    adoptSecret(secret);
    keepTicket(null);
    if (name) changePreferences({ name });
    onDone();
  };
  return (
    <>
      {both && (
        <table class="earnings">
          <thead>
            <tr>
              <td />
              <th scope="col">{t("Stars")}</th>
              <th scope="col">{t("Medals")}</th>
            </tr>
          </thead>
          <tbody>
            <EarningsRow label={t("From the link")} of={both[0]} />
            <EarningsRow label={t("On this device")} of={both[1]} />
          </tbody>
        </table>
      )}
      <p>
        {t(
          "The two devices become one player, who keeps the stars, medals and best scores of both. In rooms that you have been in, this device loses its own place in the standings.",
        )}{" "}
        {name && t("Your name here becomes {name}.", { name: isolate(name) })}
      </p>
      <p>
        <b>{t("This cannot be undone. Go on only if you made this link yourself.")}</b>
      </p>
      <Problem error={problem ?? error} />
      <button type="button" class="primary" disabled={!both} onClick={() => accept().catch(setProblem)}>
        {t("Share progress")}
      </button>
    </>
  );
}

function Carrying({ link }: { link: Carried }): JSX.Element {
  const [isDone, setDone] = useState(false);
  if (link.secret !== ownSecret()) return <Offer link={link} onDone={() => setDone(true)} />;
  return (
    <>
      <p role="status">
        {isDone
          ? t("Done. Both devices now share their stars, medals and best scores.")
          : t("This device has that progress already.")}
      </p>
      <button type="button" class="primary" ref={takeFocus} onClick={() => router.replace(LADDER_PATH)}>
        {t("See your stars")}
      </button>
    </>
  );
}

/** Where a private link leads. Nothing changes until the player agrees. */
export function CarryPage(): JSX.Element {
  const [fragment, setFragment] = useState("");
  // The fragment moves out of sight into the history's state, which outlasts a reload.
  // A second link that is opened in this tab changes only the fragment.
  useLayoutEffect(() => {
    if (location.hash) history.replaceState(location.hash.slice(1), "", siteUrl(CARRY_PATH));
    setFragment(String(history.state));
  }, [router.address.value]);
  const link = readFragment(fragment);
  return (
    <MenuLayout class="ladder">
      <h2>{t("Bring your progress here")}</h2>
      {link && isSecret(link.secret) ? (
        <Carrying key={fragment} link={link} />
      ) : (
        <p role="alert">{t("This link is not complete. Scan the code again, or copy the whole link.")}</p>
      )}
      <HomeButton />
    </MenuLayout>
  );
}
