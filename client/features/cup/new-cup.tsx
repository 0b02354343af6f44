// The one question that starts a cup.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_CUP_GAMES, USUAL_CUP_MINUTES } from "../../../shared/features/cup/cup.ts";
import { typicalListMinutes } from "../../../shared/features/cup/timing.ts";
import type { MessageOf } from "../../../shared/protocol/client-messages.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import { GAME_ORDER } from "../../games/index.ts";
import { GameArt } from "../../room/lobby/game-art.tsx";
import { RoomDialog } from "../../room/panels/panel-dialog.tsx";
import type { DialogProps } from "../../room/room-props.ts";
import { Icon } from "../../ui/icon.tsx";
import { shownName } from "../../words/names.ts";
import { rich, t } from "../../words/t.ts";

type StartCup = (length: Omit<MessageOf<"cup">, "type">) => void;

interface Offer {
  preset: PresetId;
  name: string;
  /** Its name on the room's shelf, if it is from there. */
  shelved?: string;
}

function OwnList({ start, shelf }: { start: StartCup } & Pick<RoomInfo, "shelf">): JSX.Element {
  const [list, setList] = useState<Offer[]>([]);
  const offers: Offer[] = [
    ...shelf.map(({ name, preset }) => ({ preset, name: shownName(name), shelved: name })),
    ...GAME_ORDER.map((preset) => ({ preset, name: t(PRESETS[preset].name) })),
  ];
  return (
    <>
      <p class="quiet">
        {t("Pick games in the order that you want to play them. Most points wins, with no final.")}
      </p>
      <div class="cup-catalogue">
        {offers.map((offer, index) => (
          <button
            key={index}
            type="button"
            aria-label={t("Add {game}", { game: offer.name })}
            disabled={list.length >= MAX_CUP_GAMES}
            onClick={() => setList([...list, offer])}
          >
            <GameArt preset={offer.preset} />
            <bdi>{offer.name}</bdi>
          </button>
        ))}
      </div>
      <div class="cup-choice stack tight">
        <ol class="cup-list" aria-label={t("Your games")} aria-live="polite">
          {list.map(({ name }, index) => (
            <li key={index}>
              <button
                type="button"
                class="small"
                aria-label={t("Remove game {number}, {game}", {
                  number: index + 1,
                  game: name,
                })}
                onClick={() => setList(list.toSpliced(index, 1))}
              >
                {index + 1}. <bdi>{name}</bdi> <Icon name="close" />
              </button>
            </li>
          ))}
        </ol>
        <button
          type="button"
          class="primary"
          disabled={list.length === 0}
          onClick={() =>
            start({ games: list.map(({ preset, shelved }) => (shelved ? { shelved } : { preset })) })
          }
        >
          {list.length === 0
            ? t("Pick a game")
            : t(
                "Play {games, plural, one {# game} other {# games}}, about {minutes, plural, one {# minute} other {# minutes}}",
                { games: list.length, minutes: typicalListMinutes(list.map(({ preset }) => preset)) },
              )}
        </button>
      </div>
    </>
  );
}

export function NewCup(props: DialogProps): JSX.Element {
  const { actions, onClose } = props;
  const [picksGames, setPicksGames] = useState(false);
  const start: StartCup = (length) => {
    actions.sendAsHost({ type: "cup", ...length });
    onClose();
  };
  return (
    <RoomDialog {...props} label={picksGames ? t("Pick the games") : t("How long have you got?")}>
      {!picksGames && (
        <>
          <div class="cup-lengths">
            {USUAL_CUP_MINUTES.map((minutes) => (
              <button key={minutes} type="button" class="primary" onClick={() => start({ minutes })}>
                {rich("{minutes, plural, one {{figure} minute} other {{figure} minutes}}", {
                  minutes,
                  figure: <b>{minutes}</b>,
                })}
              </button>
            ))}
          </div>
          <p class="quiet">
            {t(
              "Everyone plays every game, and votes for the next. The top two meet in a final. Friends can join at any time.",
            )}
          </p>
        </>
      )}
      <button type="button" onClick={() => setPicksGames(!picksGames)}>
        {picksGames ? t("Let the cup pick the games") : t("Pick the games myself")}
      </button>
      {picksGames && <OwnList start={start} shelf={props.room.shelf} />}
    </RoomDialog>
  );
}
