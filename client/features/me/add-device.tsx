// The two things that a player can take to another device: a short code for now, and a private key for any time.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LinkCode, Me, PrivateKey } from "../../../shared/protocol/players.ts";
import { msg } from "../../../shared/words.ts";
import { LINK_PATH } from "../../menu/read-code.ts";
import { post } from "../../platform/api.ts";
import { refreshPlayer } from "../../platform/player.ts";
import { keepName } from "../../platform/preferences.ts";
import { fetchMe, syncProfile } from "../../platform/profile-sync.ts";
import { AUDIENCES, QrCode, useInvitation } from "../../room/panels/invite.tsx";
import { clockTime } from "../../room/wording/format.ts";
import { CopyField } from "../../ui/copy-field.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Problem } from "../../ui/lazy.tsx";
import { saveFile } from "../../ui/save-file.tsx";
import { rich, t } from "../../words/t.ts";

const WATCH_CODE_MS = 2000;

interface OpenCode {
  code: string;
  /** By this device's clock. */
  endsAt: number;
  /** The player's devices when the code was made. One more shows that it has been used. */
  deviceIds: string[];
}

/** The other device is shown a name before it joins, so the server must have one. */
async function sendName(): Promise<void> {
  keepName();
  await syncProfile();
}

async function makeCode(): Promise<OpenCode> {
  await sendName();
  const { code, expiresInMs } = await post<LinkCode>("me/link-code", {});
  return { code, endsAt: Date.now() + expiresInMs, deviceIds: (await fetchMe()).devices.map(({ id }) => id) };
}

async function makeKey(): Promise<PrivateKey> {
  await sendName();
  const key = await post<PrivateKey>("me/keys", {});
  void refreshPlayer();
  return key;
}

function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

const isUsed = ({ deviceIds }: OpenCode, me: Me | undefined): boolean =>
  !!me?.devices.some(({ id, isKey }) => !isKey && !deviceIds.includes(id));

function WaitingCode({
  open,
  onUsed,
  onRenew,
}: {
  open: OpenCode;
  onUsed(): void;
  onRenew(): void;
}): JSX.Element {
  const { root, reach } = useInvitation();
  const { value: me } = useLoaded(fetchMe, WATCH_CODE_MS);
  const leftMs = open.endsAt - useNow();
  useEffect(() => {
    if (isUsed(open, me)) onUsed();
  }, [me]);
  if (leftMs <= 0)
    return (
      <>
        <p role="status">{t("This code has run out.")}</p>
        <button type="button" class="primary" onClick={onRenew}>
          {t("Show a new code")}
        </button>
      </>
    );
  const address = <b translate={false}>{(root + LINK_PATH).replace(/^http:\/\//, "")}</b>;
  return (
    <div class="stack tight link-code">
      <p>{rich("Scan this on your other device, or type the code at {address}", { address })}</p>
      <QrCode link={`${root}${LINK_PATH}#${open.code}`} />
      <output class="code" translate={false} aria-label={t("Your code")}>
        {open.code}
      </output>
      <p role="timer">{t("It works once, for another {time}.", { time: clockTime(leftMs) })}</p>
      <p class="quiet small">
        {t("Whoever uses it can play as you.")} {reach !== "anyone" && t(AUDIENCES[reach])}
      </p>
    </div>
  );
}

function SavedKey({ text }: { text: string }): JSX.Element {
  const save = (): void => saveFile(new Blob([text, "\n"], { type: "text/plain" }), "snakepit-key.txt");
  return (
    <div class="stack tight private-key">
      <p>
        {t("This key brings you back on any device, at any address of this server. It is shown only now.")}
      </p>
      <CopyField link={text} label={t("Your private key")} action={msg("Copy key")}>
        <button type="button" class="grow" onClick={save}>
          {t("Save as a file")}
        </button>
      </CopyField>
      <p>
        <b>{t("Whoever uses it can play as you.")}</b>
      </p>
    </div>
  );
}

export function AddDevice(): JSX.Element {
  const [shown, setShown] = useState<OpenCode | PrivateKey | "used">();
  const [problem, setProblem] = useState<Error>();
  const [isBusy, setBusy] = useState(false);
  const close = (): void => setShown(undefined);
  const show = (make: () => Promise<OpenCode | PrivateKey>) => (): void => {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    make()
      .then(setShown, (error) => {
        close();
        setProblem(error);
      })
      .finally(() => setBusy(false));
  };
  const noteUse = (): void => {
    setShown("used");
    void refreshPlayer();
  };
  const isKey = typeof shown === "object" && "key" in shown;
  return (
    <>
      <div class="tiles">
        <button type="button" class="primary" onClick={show(makeCode)}>
          {t("Add a device")}
        </button>
        <button type="button" onClick={show(makeKey)}>
          {t("Save a private key")}
        </button>
      </div>
      <Problem error={problem} />
      {shown && (
        <Dialog label={isKey ? t("Save a private key") : t("Add a device")} onClose={close}>
          {shown === "used" ? (
            <p role="status">{t("Done. Your other device is you now.")}</p>
          ) : "key" in shown ? (
            <SavedKey text={shown.key} />
          ) : (
            <WaitingCode key={shown.code} open={shown} onUsed={noteUse} onRenew={show(makeCode)} />
          )}
        </Dialog>
      )}
    </>
  );
}
