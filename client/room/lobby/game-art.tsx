// A poster for each game, 12 cells by 7. Each has its own colour and shows the one thing that sets its game apart.

import type { ComponentChildren, JSX } from "preact";
import type { ModeId } from "../../../shared/games/index.ts";
import type { PresetId } from "../../../shared/rules/presets.ts";
import type { Pickup } from "../../../shared/rules/setting-values.ts";
import { dots, fruit, line, type Poster, snake } from "../../board/mode-art.tsx";
import { ICON_GROUND, PICKUP_ICONS } from "../../board/pickup-icons.ts";
import { MODE_POSTERS } from "../../games/index.ts";
import { SiteLink } from "../../ui/links.tsx";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { gameName, gameSummary } from "../wording/room.ts";
import "./game-art.css";

const pickup = (kind: Pickup, x: number, y: number): JSX.Element[] => [
  dots(PICKUP_ICONS[kind].colour, 1.9, `${x} ${y}`),
  <path
    d={PICKUP_ICONS[kind].path}
    fill={ICON_GROUND}
    transform={`translate(${x - 0.6} ${y - 0.6})scale(.05)`}
  />,
];

const POSTERS: Record<Exclude<PresetId, ModeId>, Poster> = {
  arena: [
    "#1a8f84",
    fruit("6.4 3.4", "10.6 1.2", "1.3 5.7", "7.5 1.1"),
    snake("orange", "stripes", 4.8, 3.4, 0, "H3V1.3H1v2.2"),
    snake("sky", "dots", 8, 3.4, 180, "h2.8v2.3H9"),
    snake("pink", "spine", 6.4, 4.9, -90, "v1H3"),
  ],
  survival: [
    "#b3301f",
    line("M2.3 1.3h7.4v4.4H2.3z", "#ffb020", 0.5, "square"),
    <path d="M2.3 1.3h7.4v4.4H2.3z" fill="#3b1512" />,
    line("M.7 2.8l.7.7-.7.7M11.3 2.8l-.7.7.7.7", "#ffd98a", 0.35),
    snake("yellow", "bands", 6.4, 2.4, 0, "H3.4v2.2h1.2"),
    snake("silver", "spine", 6.3, 4.6, 180, "h2.3V2.4"),
  ],
  teams: [
    "#2b62c9",
    <path d="M0 0h7L5 7H0z" fill="#c9661a" />,
    snake("orange", "stripes", 4.7, 2, 0, "H2.6V1H1"),
    snake("orange", "stripes", 4, 4.8, 0, "H2.2v1H1"),
    snake("sky", "dots", 8, 2.2, 180, "h1.8v-1H11"),
    snake("sky", "dots", 7.3, 5, 180, "h2.1v1H11"),
  ],
  blockade: [
    "#3d2680",
    snake("pink", "plain", 8.6, 3.5, 90, "V2.3H4.6V1H1v5h2V3h-.4"),
    snake("green", "plain", 6.4, 3.6, 0, "H4.6V6H11V1H6.4"),
  ],
  duel: [
    "#f2c230",
    line("M6 .5v1.3M6 5.2v1.3M4.6 1l.5 1M7.4 1l-.5 1M4.6 6l.5-1M7.4 6l-.5-1", "#fff6d0", 0.3),
    <g transform="scale(2)">
      {fruit("3 1.75")}
      {snake("blue", "dashes", 1.8, 1.75, 0, "H.6V4")}
      {snake("red", "bands", 4.2, 1.75, 180, "h1.2V-1")}
    </g>,
  ],
  classic: [
    "#a9c47a",
    line("M.5.5h11v6H.5z", "#27351b", 0.2, "square"),
    line("M2 5h2.5V2H7M9.6 2h.01", "#27351b", 0.8, "square"),
  ],
  arcade: [
    "#141a45",
    line("M2 3.6h3M7.5 1.3H10M9 4v1.8", "#5566e0", 0.7, "square"),
    dots("#ff6ba8", 0.6, "1 1", "1.9 1", "2.8 1"),
    snake("yellow", "plain", 7, 5.4, 0, "H1.5"),
    snake("red", "stripes", 6.6, 3, 90, "V2.4h4.2V4"),
  ],
  wraparound: [
    "#b8438f",
    fruit("5.6 2"),
    line("M.3.3v6.4M11.7.3v6.4", "#ffd6f0", 0.15),
    snake("sky", "dashes", 3.6, 2, 0, "H-1M13 2H9v3H4.6"),
  ],
  garden: [
    "#7cc455",
    line("M0 0h12v7H0z", "#2f7a35", 1.5),
    dots("#fff", 0.7, "2 2", "9.8 5", "6 1.7"),
    dots("#f5a623", 0.3, "2 2", "9.8 5", "6 1.7"),
    fruit("9.2 3"),
    snake("green", "dots", 7, 3.2, 0, "H5v1.6H2.4"),
  ],
  frenzy: [
    "#7a2fd0",
    dots("#5ff0e0", 1.7, "1.5 1.6", "10.5 5.4"),
    dots("#10202a", 1.2, "1.5 1.6", "10.5 5.4"),
    line("M.8 4h2M.4 4.7h1.8M1 5.4h1.6", "#fff", 0.18),
    pickup("golden", 7.6, 1.9),
    pickup("ghost", 10.4, 1.6),
    snake("sky", "dots", 5.4, 1.6, 0, "H1.6"),
    snake("yellow", "stripes", 8, 3.9, -90, "v.8H3.2"),
  ],
};

export function GameArt({ preset }: { preset: PresetId }): JSX.Element {
  const [background, ...parts] = { ...POSTERS, ...MODE_POSTERS }[preset];
  return (
    <svg class="game-art" viewBox="0 0 12 7" style={{ background }} aria-hidden="true">
      {parts}
    </svg>
  );
}

/** The game that has been picked, for those who do not pick. */
export function PickedGame({ room }: Pick<RoomProps, "room">): JSX.Element {
  return (
    <div class="picked-game">
      <GameArt preset={room.preset} />
      <div>
        <h2>
          <span dir="auto">{gameName(room)}</span>
        </h2>
        <p>{gameSummary(room)}</p>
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
