// A cup's screen whenever no game is being played. Each step fills its `main` and the top of its `aside`.
import type { ComponentChildren, JSX } from "preact";
import { WAITS } from "../../../shared/features/cup/cup.ts";
import { Chat, Emotes } from "../../room/panels/chat.tsx";
import { Cheers } from "../../room/panels/cheers.tsx";
import { PartyInvite } from "../../room/panels/invite.tsx";
import { NoScreen } from "../../room/panels/no-screen.tsx";
import { IDLED, SecondsLeft, TakeSeatButton } from "../../room/panels/start-button.tsx";
import { Toolbar } from "../../room/panels/toolbar.tsx";
import { describeQueue } from "../../room/wording/room.ts";
import { Icon } from "../../ui/icon.tsx";
import { rich, t } from "../../words/t.ts";
import { Ceremony, Keepsake } from "./ceremony.tsx";
import { GameCard } from "./game-card.tsx";
import { HostControls } from "./host-controls.tsx";
import { type CupProps, Finalists, StepHeading } from "./parts.tsx";
import { describeGameNumber, describeLatest, describeMissingFinalist, describeOwnPlace } from "./progress.ts";
import { CupTable } from "./table.tsx";
import { Vote } from "./vote.tsx";

/** `nextAt` is when the next step comes, on the page's clock. */
type BreakProps = CupProps & { nextAt: number | null };

function Clock({ cup, nextAt }: BreakProps): JSX.Element {
  if (cup.paused) return <p class="cup-clock held">{t("Paused")}</p>;
  if (nextAt === null) return <p class="cup-clock held">{t("Waiting for players")}</p>;
  const time = (
    <b translate={false}>
      <SecondsLeft until={nextAt} />
    </b>
  );
  const describe = (): ComponentChildren => {
    if (cup.waitingFor) return [t(WAITS[cup.waitingFor]), " ", time];
    if (cup.stage === "card") return rich("Starts in {time}", { time });
    return cup.options.length > 0 ? rich("Vote ends in {time}", { time }) : rich("Next in {time}", { time });
  };
  return (
    <p class={`cup-clock ${cup.waitingFor ? "waiting" : ""}`} role="timer">
      {describe()}
    </p>
  );
}

function OwnPlace(props: CupProps): JSX.Element | null {
  const { state, room, cup } = props;
  const member = state.member.value;
  if (state.mode === "party") return null;
  if (member?.waiting) return <p class="own-place">{describeQueue(room, member.id)}</p>;
  if (member?.idle) {
    return (
      <div class="room-notice">
        <p role="status">
          {t(IDLED)} {t("Your points are kept.")}
        </p>
        <TakeSeatButton {...props} />
      </div>
    );
  }
  return (
    <p class="own-place">
      {state.isPlayer.value ? describeOwnPlace(cup, state.you.value) : t("You are watching a cup.")}{" "}
      <TakeSeatButton {...props} />
    </p>
  );
}

function Main(props: CupProps): JSX.Element {
  const { state, cup } = props;
  if (cup.stage === "ceremony") return <Ceremony {...props} />;
  if (cup.stage === "card") return <GameCard {...props} />;
  return (
    <>
      <StepHeading>{describeLatest(cup, state.you.value)}</StepHeading>
      <CupTable {...props} moves />
    </>
  );
}

const ROWS_BESIDE_CARD = 8;

function Aside(props: CupProps): JSX.Element | null {
  const { cup } = props;
  if (cup.stage === "ceremony") return <Keepsake {...props} />;
  if (cup.options.length > 0) return <Vote {...props} />;
  if (cup.nextFinalists) {
    const missing = describeMissingFinalist(cup);
    return (
      <section class="card up-next final-next">
        <h2>{t("The final is next")}</h2>
        <Finalists {...props} />
        {missing && <p class="own-place">{missing}</p>}
      </section>
    );
  }
  if (cup.stage === "table") {
    return (
      <p class="card up-next">
        <Icon name="trophy" />
        {t("{games, plural, =1 {One game to go!} other {# games to go}}", { games: cup.games - cup.game })}
      </p>
    );
  }
  return (
    <section class="card so-far roomy">
      <h2>{cup.game === 1 ? t("Points go by place") : t("The table")}</h2>
      <CupTable {...props} most={ROWS_BESIDE_CARD} />
    </section>
  );
}

export function Break(props: BreakProps): JSX.Element {
  const { state, actions, cup } = props;
  const { mode } = state;
  const isOver = cup.stage === "ceremony";
  return (
    <div class={`cup ${mode}-cup at-${cup.stage}`}>
      <header>
        <p class="cup-label">
          <Icon name="trophy" />
          {describeGameNumber(cup)}
        </p>
        {!isOver && <Clock {...props} />}
      </header>
      <main key={`${cup.stage} ${cup.game}`} class="card">
        <Main {...props} />
        {!isOver && <OwnPlace {...props} />}
        {!isOver && <NoScreen {...props} />}
      </main>
      <aside>
        <Aside {...props} />
        {mode === "party" && !isOver && (
          <section class="card" aria-label={t("Invitation")}>
            <PartyInvite {...props} />
          </section>
        )}
        {mode === "normal" && (
          <div class="card roomy cup-chat">
            <Chat {...props} />
          </div>
        )}
      </aside>
      <footer key={isOver}>
        {state.isHost.value ? <HostControls {...props} /> : mode !== "party" && <Emotes actions={actions} />}
      </footer>
      <Toolbar {...props} />
      {mode === "party" && <Cheers {...props} withWords />}
    </div>
  );
}
