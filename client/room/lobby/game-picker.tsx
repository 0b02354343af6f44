import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import { GAME_ORDER } from "../../games/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { GameArt } from "./game-art.tsx";
import { keptMap } from "./kept-map.ts";
import "./game-picker.css";

const CLASSICS: PresetId[] = ["classic", "arcade", "wraparound", "garden"];
const MORE: PresetId[] = ["teams", ...CLASSICS];
const FIRST = GAME_ORDER.filter((id) => !MORE.includes(id));

/** The games as tiles. Some are behind one tile, which opens by itself when one of them is picked. */
export function GamePicker({ actions, room }: RoomProps): JSX.Element {
  const [opened, setOpened] = useState(false);
  const showsMore = opened || MORE.includes(room.preset);
  return (
    <Choice
      legend={t("Game")}
      class="games"
      options={showsMore ? [...FIRST, ...MORE] : FIRST}
      value={room.preset}
      onPick={(preset) => {
        setOpened(showsMore);
        actions.choosePreset(preset, keptMap(room, preset));
      }}
      show={(id) => (
        <>
          <GameArt preset={id} />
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
