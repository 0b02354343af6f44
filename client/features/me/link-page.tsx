import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CodeForm } from "../../menu/code-form.tsx";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { preferences } from "../../platform/preferences.ts";
import { router } from "../../platform/router.ts";
import { isolate } from "../../room/wording/format.ts";
import { HomeButton } from "../../ui/links.tsx";
import { t } from "../../words/t.ts";

export function Welcome(): JSX.Element {
  return (
    <p role="status">
      {t("Done. You are {name} on this device too.", { name: isolate(preferences.value.name) })}
    </p>
  );
}

function Joining({ link }: { link: string | undefined }): JSX.Element {
  const [isDone, setDone] = useState(false);
  const finish = (): void => {
    history.replaceState(null, "");
    setDone(true);
  };
  return isDone ? <Welcome /> : <CodeForm link={link} onJoined={finish} />;
}

/** Where a scanned code leads, and a `/carry` link. */
export function LinkPage(): JSX.Element {
  const [link, setLink] = useState<string>();
  // The link moves out of sight into the history's state, which outlasts a reload.
  // A second link that is opened in this tab changes only the fragment.
  useLayoutEffect(() => {
    if (location.hash) history.replaceState(location.href, "", location.pathname);
    setLink(typeof history.state === "string" ? history.state : undefined);
  }, [router.address.value]);
  return (
    <MenuLayout class="me">
      <h2>{t("Is this you?")}</h2>
      <Joining key={link} link={link} />
      <HomeButton />
    </MenuLayout>
  );
}
