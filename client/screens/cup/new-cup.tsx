// The one question that starts a cup.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_CUP_GAMES, USUAL_CUP_MINUTES } from "../../../shared/protocol/cup.ts";
import { typicalListMinutes } from "../../../shared/protocol/cup-timing.ts";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import type { RoomActions } from "../../room/actions.ts";
import { GAME_ORDER } from "../../room/game-order.ts";
import { plural } from "../../room/wording.ts";
import { GameArt } from "../lobby/game-art.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { Toasts } from "../room-parts/messages.tsx";
import type { RoomProps } from "../room-parts/room-props.ts";

function OwnList({ start }: { start: RoomActions["startCup"] }): JSX.Element {
  const [list, setList] = useState<PresetId[]>([]);
  return (
    <>
      <p class="quiet">
        Pick games in the order that you want to play them. Most points wins, with no final.
      </p>
      <div class="cup-catalogue">
        {GAME_ORDER.map((preset) => (
          <button
            key={preset}
            type="button"
            aria-label={`Add ${PRESETS[preset].name}`}
            disabled={list.length >= MAX_CUP_GAMES}
            onClick={() => setList([...list, preset])}
          >
            <GameArt preset={preset} />
            {PRESETS[preset].name}
          </button>
        ))}
      </div>
      <div class="cup-choice stack tight">
        <ol class="cup-list" aria-label="Your games" aria-live="polite">
          {list.map((preset, index) => (
            <li key={index}>
              <button
                type="button"
                class="small"
                aria-label={`Remove game ${index + 1}, ${PRESETS[preset].name}`}
                onClick={() => setList(list.toSpliced(index, 1))}
              >
                {index + 1}. {PRESETS[preset].name} <Icon name="close" />
              </button>
            </li>
          ))}
        </ol>
        <button
          type="button"
          class="primary"
          disabled={list.length === 0}
          onClick={() => start({ games: list.map((preset) => ({ preset })) })}
        >
          {list.length === 0
            ? "Pick a game"
            : `Play ${plural(list.length, "game")}, about ${plural(typicalListMinutes(list), "minute")}`}
        </button>
      </div>
    </>
  );
}

export function NewCup({ state, actions, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const [picksGames, setPicksGames] = useState(false);
  const start: RoomActions["startCup"] = (length) => {
    actions.startCup(length);
    onClose();
  };
  return (
    <Dialog label={picksGames ? "Pick the games" : "How long have you got?"} onClose={onClose}>
      {!picksGames && (
        <>
          <div class="cup-lengths">
            {USUAL_CUP_MINUTES.map((minutes) => (
              <button key={minutes} type="button" class="primary" onClick={() => start({ minutes })}>
                <b>{minutes}</b> minutes
              </button>
            ))}
          </div>
          <p class="quiet">
            Everyone plays every game, and votes for the next. The top two meet in a final. Friends can join
            at any time.
          </p>
        </>
      )}
      <button type="button" onClick={() => setPicksGames(!picksGames)}>
        {picksGames ? "Let the cup pick the games" : "Pick the games myself"}
      </button>
      {picksGames && <OwnList start={start} />}
      <Toasts state={state} />
    </Dialog>
  );
}
