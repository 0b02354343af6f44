// A cup's game while it is played.
import type { JSX } from "preact";
import { Emotes } from "../../room/panels/chat.tsx";
import { NoScreen } from "../../room/panels/no-screen.tsx";
import { Toolbar } from "../../room/panels/toolbar.tsx";
import { Controller } from "../../room/play/controller.tsx";
import { Game } from "../../room/play/game.tsx";
import { withFullStop } from "../../room/wording/format.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../words/t.ts";
import type { CupProps } from "./parts.tsx";
import { Finalists } from "./parts.tsx";
import { describeFinalists, describeGameNumber, describeWeight, onlyWatch } from "./progress.ts";
import "./cup-play.css";

function GameLabel(props: CupProps): JSX.Element {
  const { cup } = props;
  const note = cup.paused ? t("Pause after this game") : describeWeight(cup.weight);
  return (
    <p class="cup-label">
      <Icon name="trophy" />
      {describeGameNumber(cup)} {note && <b class="cup-tag">{note}</b>}
    </p>
  );
}

/** Beside the board, for those who watch the final. */
function Sidelines({ state, actions, cup }: CupProps): JSX.Element {
  if (state.mode === "party") {
    return (
      <div class="notes">
        <p class="goal">
          {withFullStop(describeFinalists(cup))} {t("Cheer from your phone!")}
        </p>
      </div>
    );
  }
  return (
    <div class="notes sidelines">
      <p>{t("You are watching the final. Cheer them on!")}</p>
      <Emotes actions={actions} />
    </div>
  );
}

/** A controller has nothing to steer in a final between others, so it is all emotes. */
function CheerPad(props: CupProps): JSX.Element {
  return (
    <div class="cup controller-cup cheer-pad">
      <header>
        <GameLabel {...props} />
      </header>
      <main class="card">
        <h1>{props.state.progress.value?.outcome || t("You are watching the final")}</h1>
        <Finalists {...props} />
        <p>{t("Cheer them on! It shows on the big screen.")}</p>
        <Emotes actions={props.actions} />
        <NoScreen {...props} />
      </main>
      <Toolbar {...props} />
    </div>
  );
}

export function InPlay(props: CupProps): JSX.Element {
  const { state, cup } = props;
  const watches = onlyWatch(cup, state.ownIds.value);
  const label = <GameLabel {...props} />;
  if (state.mode === "controller")
    return watches ? <CheerPad {...props} /> : <Controller {...props} label={label} />;
  return <Game {...props} label={label} sidelines={watches && <Sidelines {...props} />} />;
}
