import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import { GAME_ORDER } from "../../games/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { SiteLink } from "../../ui/links.tsx";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { GameArt } from "./game-art.tsx";
import { keptMap } from "./kept-map.ts";
import "./game-picker.css";

const CLASSICS: PresetId[] = ["classic", "arcade", "wraparound", "garden"];
const OTHERS = GAME_ORDER.filter((id) => !CLASSICS.includes(id));

/** The games as tiles. The classics are behind one tile, which opens by itself when one of them is picked. */
export function GamePicker({ actions, room }: RoomProps): JSX.Element {
  const [opened, setOpened] = useState(false);
  const showsClassics = opened || CLASSICS.includes(room.preset);
  return (
    <Choice
      legend={t("Game")}
      class="games"
      options={showsClassics ? [...OTHERS, ...CLASSICS] : OTHERS}
      value={room.preset}
      onPick={(preset) => {
        setOpened(showsClassics);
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
      {!showsClassics && (
        <button type="button" class="classics" onClick={() => setOpened(true)}>
          <span class="mosaic">
            {CLASSICS.map((id) => (
              <GameArt key={id} preset={id} />
            ))}
          </span>
          <b>{t("Classics")}</b>
          <span class="quiet small">{t("Four games as you remember them.")}</span>
        </button>
      )}
    </Choice>
  );
}

/** The game that has been picked, for those who do not pick. */
export function PickedGame({ room }: Pick<RoomProps, "room">): JSX.Element {
  const { name, summary } = PRESETS[room.preset];
  return (
    <div class="picked-game">
      <GameArt preset={room.preset} />
      <div>
        <h2>{t(name)}</h2>
        <p>{t(summary)}</p>
      </div>
    </div>
  );
}

interface SoloGameProps {
  art: ComponentChildren;
  title: string;
  path: string;
  children: ComponentChildren;
}

/** Tells someone who was invited that the room plays a game for one, and where they can play it too. */
export function SoloGame({ art, title, path, children }: SoloGameProps): JSX.Element {
  return (
    <div class="rival challenge-card">
      {art}
      <div>
        <h3>{title}</h3>
        <p class="small">{children}</p>
        <SiteLink to={path}>{t("Play it on your own")}</SiteLink>
      </div>
    </div>
  );
}
