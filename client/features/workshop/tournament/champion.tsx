import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Entry } from "../../../../shared/features/workshop/tournament/tournament.ts";
import type { Look } from "../../../../shared/protocol/constants.ts";
import { Confetti } from "../../../board/confetti.tsx";
import { Portrait } from "../../../board/swatch.tsx";
import { preferences } from "../../../platform/preferences.ts";
import { speaker } from "../../../sound/speaker.ts";
import { Synthesiser } from "../../../sound/synthesiser.ts";
import { Crown } from "../../../ui/icon.tsx";
import { t } from "../../../words/t.ts";
import { EntryName } from "./parts.tsx";
import "./champion.css";

/** Returns what ends it. */
function playFanfare(): (() => void) | undefined {
  const { muted, effectsVolume } = preferences.peek();
  if (muted || speaker.audio?.state !== "running") return undefined;
  const synthesiser = new Synthesiser(speaker.audio);
  synthesiser.setVolumes(effectsVolume / 100, 0);
  synthesiser.play({ tune: "win", level: 1, pan: 0 });
  return () => synthesiser.close();
}

interface ChampionProps {
  entry: Entry;
  look: Look;
  isBigScreen: boolean;
}

export function Champion({ entry, look, isBigScreen }: ChampionProps): JSX.Element {
  useEffect(() => (isBigScreen ? playFanfare() : undefined), [isBigScreen]);
  return (
    <section class={`card tournament-champion ${isBigScreen ? "big" : ""}`} aria-label={t("Champion")}>
      <Confetti />
      <Crown label={t("Champion")} />
      <Portrait of={look} />
      <h2>
        <EntryName entry={entry} />
      </h2>
      <p>{entry.isYours ? t("You are the champion!") : t("Champion")}</p>
    </section>
  );
}
