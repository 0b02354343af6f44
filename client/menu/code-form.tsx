// Joining this browser to another player. Nothing changes until the person has seen who that is, and has agreed.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { COLOURS, PATTERNS } from "../../shared/protocol/constants.ts";
import type { Me } from "../../shared/protocol/players.ts";
import { Swatch } from "../board/swatch.tsx";
import { post } from "../platform/api.ts";
import { refreshPlayer } from "../platform/player.ts";
import { changePreferences } from "../platform/preferences.ts";
import { fetchMe, syncProfile } from "../platform/profile-sync.ts";
import { Problem } from "../ui/lazy.tsx";
import { shownName } from "../words/names.ts";
import { t } from "../words/t.ts";
import { readCode } from "./read-code.ts";
import "./code-form.css";

interface Offer {
  player: Omit<Me, "devices">;
  /** The name to show, which a `/carry` link may know before the server does. */
  name: string | null;
  isAsker: boolean;
  join(): Promise<unknown>;
}

async function lookUp(typed: string): Promise<Offer> {
  const shown = readCode(typed);
  if (!shown) throw new Error(t("This link is not complete. Scan the code again, or copy the whole link."));
  const isCarried = "secret" in shown;
  const player = await (isCarried ? fetchMe(shown.secret) : post<Offer["player"]>("me/link/preview", shown));
  return {
    player,
    name: player.name ?? (isCarried ? shown.name : null),
    isAsker: player.id === (await fetchMe()).id,
    join: () => (isCarried ? post("progress/carry", { to: shown.secret }) : post("me/link", shown)),
  };
}

async function accept({ player, name, join }: Offer): Promise<void> {
  // What was chosen here fills in what the other has not chosen.
  await syncProfile();
  await join();
  await refreshPlayer();
  if (name && !player.name) changePreferences({ name });
}

function Whose({ offer: { player, name } }: { offer: Offer }): JSX.Element {
  const { colour, pattern, hat } = player;
  return (
    <p class="row whose">
      <Swatch of={{ colour: colour ?? COLOURS[0], pattern: pattern ?? PATTERNS[0], hat }} />
      <bdi class="name">{name ? shownName(name) : t("Someone")}</bdi>
    </p>
  );
}

interface CodeFormProps {
  /** A link that has been opened, which then need not be typed. */
  link?: string;
  onJoined(): void;
}

export function CodeForm({ link, onJoined }: CodeFormProps): JSX.Element {
  const [offer, setOffer] = useState<Offer>();
  const [problem, setProblem] = useState<Error>();
  const [isBusy, setBusy] = useState(!!link);
  const attempt = (action: Promise<void>): void => {
    setBusy(true);
    setProblem(undefined);
    action.catch(setProblem).finally(() => setBusy(false));
  };
  useEffect(() => {
    if (link) attempt(lookUp(link).then(setOffer));
  }, [link]);

  const finish = (): void => {
    setOffer(undefined);
    onJoined();
  };

  if (offer)
    return (
      <div class="stack code-form">
        <Whose offer={offer} />
        {offer.isAsker ? (
          <p role="status">{t("This device is that player already.")}</p>
        ) : (
          <p role="status">
            {t("This device becomes that player, who keeps all that both have earned.")}{" "}
            <b>{t("This cannot be undone. Go on only if that player is you.")}</b>
          </p>
        )}
        <Problem error={problem} />
        <div class="tiles">
          <button type="button" onClick={() => setOffer(undefined)}>
            {t("Cancel")}
          </button>
          {!offer.isAsker && (
            <button
              type="button"
              class="primary"
              disabled={isBusy}
              onClick={() => attempt(accept(offer).then(finish))}
            >
              {t("Yes, that’s me")}
            </button>
          )}
        </div>
      </div>
    );

  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get("code"));
    if (!isBusy) attempt(lookUp(typed).then(setOffer));
  };
  return (
    <form class="stack tight code-form" onSubmit={submit}>
      <div class="row">
        <label class="labelled grow">
          <span>{t("Code, key or link")}</span>
          <input name="code" required autocomplete="off" autocapitalize="none" spellcheck={false} />
        </label>
        <button type="submit">{t("Use it")}</button>
      </div>
      <Problem error={problem} />
    </form>
  );
}
