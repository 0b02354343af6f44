// The three ways in which a browser becomes the owner's: the link, a code from another such browser, and the password.
import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { callAdmin, keepOwnerToken } from "../../platform/admin-api.ts";
import { apiUrl, request } from "../../platform/api.ts";
import { router, siteUrl } from "../../platform/router.ts";
import { sharedRoot } from "../../platform/site.ts";
import { QrCode } from "../../room/panels/invite.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Problem } from "../../ui/lazy.tsx";
import { HomeButton } from "../../ui/links.tsx";
import { type Action, ActionForm } from "./action-dialog.tsx";
import { Labelled } from "./actions.tsx";

/** A wrong key or password never takes the place of a right one. */
async function signIn(proof: { key?: string; password?: string }): Promise<void> {
  await callAdmin("GET /bans", undefined, proof.key ?? proof.password);
  keepOwnerToken(proof);
}

async function redeem(code: string): Promise<void> {
  const headers = { "content-type": "application/json" };
  keepOwnerToken(
    await request(apiUrl("owner-key"), { method: "POST", headers, body: JSON.stringify({ code }) }),
  );
}

/** Signs in with the key or the code in the page's address, having first taken it out of there. */
export function useOwnerLink(): { isBusy: boolean; error?: Error } {
  const [state, setState] = useState<{ isBusy: boolean; error?: Error }>({ isBusy: location.hash !== "" });
  useEffect(() => {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    history.replaceState(null, "", siteUrl("/admin"));
    (fragment.startsWith("code=") ? redeem(fragment.slice(5)) : signIn({ key: fragment })).then(
      () => setState({ isBusy: false }),
      (error: Error) => setState({ isBusy: false, error }),
    );
  }, [router.address.value]);
  return state;
}

const WITH_CODE: Omit<Action, "title"> = {
  button: "Use the code",
  form: (
    <Labelled label="Code from your other device">
      <input name="code" autocomplete="off" autocapitalize="characters" spellcheck={false} required />
    </Labelled>
  ),
  run: (fields) => redeem(String(fields.get("code"))).then(() => ""),
};

const WITH_PASSWORD: Omit<Action, "title"> = {
  button: "Sign in",
  form: (
    <Labelled label="Admin password">
      <input name="password" type="password" autocomplete="current-password" required />
    </Labelled>
  ),
  run: (fields) => signIn({ password: String(fields.get("password")) }).then(() => ""),
};

export function SignIn({ error }: { error: Error | undefined }): JSX.Element {
  return (
    <MenuLayout>
      <p>
        This page is for whoever runs the server. Open the private link that its terminal shows, or that{" "}
        <code>snakepit owner</code> prints.
      </p>
      <Problem error={error} />
      <ActionForm action={WITH_CODE} />
      <ActionForm action={WITH_PASSWORD} />
      <HomeButton />
    </MenuLayout>
  );
}

/** Shows a code that works once, so that the key itself is never on the screen. */
export function AddDevice({ onClose }: { onClose(): void }): JSX.Element {
  const { value, error } = useLoaded(
    useCallback(async () => {
      const [{ code }, root] = await Promise.all([
        callAdmin<{ code: string }>("POST /owner-code"),
        sharedRoot(),
      ]);
      return { code, page: `${root}/admin` };
    }, []),
  );
  return (
    <Dialog label="Be the owner on your phone" onClose={onClose}>
      <Problem error={error} />
      {value && (
        <div class="stack owner-code">
          <QrCode link={`${value.page}#code=${value.code}`} />
          <p>
            Scan this, or open {value.page} and type <b>{value.code}</b>
          </p>
          <p class="quiet small">
            It works once, for five minutes. Whoever uses it runs this server, so let nobody else see it.
          </p>
        </div>
      )}
    </Dialog>
  );
}
