import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Device } from "../../../shared/protocol/players.ts";
import { CodeForm } from "../../menu/code-form.tsx";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { OwnProfile } from "../../menu/profile.tsx";
import { post } from "../../platform/api.ts";
import { refreshPlayer } from "../../platform/player.ts";
import { router } from "../../platform/router.ts";
import { timeAgo } from "../../room/returning.ts";
import { ConfirmButton } from "../../ui/buttons.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Problem } from "../../ui/lazy.tsx";
import { HomeButton, SiteLink } from "../../ui/links.tsx";
import { labelled, t } from "../../words/t.ts";
import { AddDevice } from "./add-device.tsx";
import { fetchData, Kept } from "./kept.tsx";
import { Welcome } from "./link-page.tsx";
import "./me.css";

function nameOf({ isKey, browser, system }: Device): string {
  return isKey ? t("Private key") : [browser, system].filter(Boolean).join(" · ") || t("A device");
}

function DeviceRow({ device }: { device: Device }): JSX.Element {
  const [problem, setProblem] = useState<Error>();
  const withdraw = (): unknown =>
    post(`me/devices/${device.id}`, {}, "DELETE").then(refreshPlayer, setProblem);
  return (
    <li class="row">
      <div class="grow">
        <b>{nameOf(device)}</b>
        <p class="quiet small">{device.current ? t("This one") : timeAgo(Date.now() - device.seenAt)}</p>
        {problem && <Problem error={problem} />}
      </div>
      {!device.current && (
        <ConfirmButton
          label={t("Withdraw")}
          heading={labelled(t("Withdraw"), nameOf(device))}
          question={t("It can no longer play as you. You keep all that you have earned.")}
          answer={t("Yes, withdraw it")}
          onConfirm={withdraw}
        />
      )}
    </li>
  );
}

export function MePage(): JSX.Element {
  const { value: data, error } = useLoaded(fetchData);
  const [hasJoined, setJoined] = useState(false);
  return (
    <MenuLayout class="me">
      <header class="row spread">
        <h2>{t("Your page")}</h2>
        <HomeButton />
      </header>
      <OwnProfile />
      <Problem error={error} />
      <section class="stack tight">
        <h3 class="heading">{t("Your devices")}</h3>
        <ul class="devices" aria-label={t("Your devices")}>
          {data?.devices.map((device) => (
            <DeviceRow key={device.id} device={device} />
          ))}
        </ul>
        <AddDevice />
      </section>
      <section class="stack tight">
        <h3 class="heading">{t("Played here before?")}</h3>
        {hasJoined && Number(data?.devices.length) > 1 && <Welcome />}
        <CodeForm onJoined={() => setJoined(true)} />
      </section>
      {data && <Kept data={data} />}
    </MenuLayout>
  );
}

/** Leads to this page from wherever a player chooses their snake. */
export function MeLink(): JSX.Element | null {
  const { path } = router.address.value;
  return path === "/me" ? null : (
    <SiteLink to="/me" newTab={path.startsWith("/r/")}>
      {t("Your devices and data")}
    </SiteLink>
  );
}
