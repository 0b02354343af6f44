import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import { GAME_ORDER } from "../../games/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { Icon } from "../../ui/icon.tsx";
import { labelled, t } from "../../words/t.ts";
import { Slot } from "../feature.tsx";
import type { RoomProps } from "../room-props.ts";
import { gameName, gameSummary } from "../wording/room.ts";
import { GameArt } from "./game-art.tsx";
import { keptMap } from "./kept-map.ts";
import "./game-picker.css";

const CLASSICS: PresetId[] = ["classic", "arcade", "wraparound", "garden"];
const MORE: PresetId[] = ["teams", ...CLASSICS];
const FIRST = GAME_ORDER.filter((id) => !MORE.includes(id));

/** The games as tiles. Some are behind one tile, which opens by itself when one of them is picked. */
function Presets({ actions, room }: RoomProps): JSX.Element {
  const [opened, setOpened] = useState(false);
  const picked = room.shelved ? undefined : room.preset;
  const showsMore = opened || MORE.some((id) => id === picked);
  return (
    <Choice
      legend={t("Game")}
      class="games"
      options={showsMore ? [...FIRST, ...MORE] : FIRST}
      value={picked}
      onPick={(preset) => {
        setOpened(showsMore);
        // A shelved game keeps its map to itself, and a game that the host has changed has its own.
        const mapFollows = picked && !room.drafts.includes(preset);
        actions.choosePreset(preset, mapFollows ? keptMap(room, preset) : undefined);
      }}
      show={(id) => (
        <>
          <GameArt preset={id} />
          {(id === picked ? room.rulesChanged : room.drafts.includes(id)) && <Icon name="pencil" />}
          <b>{t(PRESETS[id].name)}</b>
          <span class="quiet small">{t(PRESETS[id].summary)}</span>
        </>
      )}
    >
      {!showsMore && (
        <button type="button" class="more" onClick={() => setOpened(true)}>
          <span class="mosaic">
            {CLASSICS.map((id) => (
              <GameArt key={id} preset={id} />
            ))}
          </span>
          <b>{t("More games")}</b>
          <span class="quiet small">{t("Teams, and four classics as you remember them.")}</span>
        </button>
      )}
    </Choice>
  );
}

export function GamePicker(props: RoomProps): JSX.Element {
  return (
    <>
      <Presets {...props} />
      <Slot {...props} name="games" />
      <p class="picked-summary">{gameSummary(props.room)}</p>
    </>
  );
}

/** A phone's tiles run off the screen, so it describes the picked game above the start button, which stays in view. */
export function StartSummary({ room }: RoomProps): JSX.Element {
  return <p class="start-summary small">{labelled(gameName(room), gameSummary(room))}</p>;
}
