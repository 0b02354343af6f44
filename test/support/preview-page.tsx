// Runs in a browser, and lays out the pictures that links unfurl with. `preview-pictures.ts` takes them.
import { render } from "preact";
import { dots, fruit, line, snake } from "../../client/board/mode-art.tsx";
import { GameArt } from "../../client/room/lobby/game-art.tsx";
import { Logo } from "../../client/ui/icon.tsx";
import { PRESET_IDS, PRESETS } from "../../shared/rules/presets.ts";
import "../../client/ui/themes.css";

const art = (background, ...parts) => (
  <svg viewBox="0 0 12 7" style={{ background }} aria-hidden="true">
    {parts}
  </svg>
);

const PICTURES = {
  ...Object.fromEntries(PRESET_IDS.map((id) => [id, [PRESETS[id].name, <GameArt key={id} preset={id} />]])),
  snakepit: ["Snake with friends", <GameArt key="arena" preset="arena" />],
  cup: [
    "The cup",
    art(
      "#5a2fa8",
      dots("#62c0f5", 0.25, "1 1", "10.6 2.2", "2.9 2.4"),
      dots("#e68fc0", 0.25, "2.4 .7", "9.3 .8", "11.2 3.6"),
      line("M4.6 1.5H3.7q0 1.5 1.2 1.6M7.4 1.5h.9q0 1.5-1.2 1.6M6 4v1.3", "#f5a623", 0.35),
      <path d="M4.5 1h3v1.7a1.5 1.5 0 0 1-3 0z" fill="#ffc24d" />,
      line("M5 5.5h2", "#ffc24d", 0.55),
      snake("sky", "dots", 3.4, 4.5, 0, "H2.2V6H-1"),
      snake("pink", "spine", 8.6, 4.5, 180, "h1.2V6H13"),
    ),
  ],
  daily: [
    "Daily challenge",
    art(
      "#1f6fb8",
      dots("#ffc24d", 1.5, "10.2 1.6"),
      line(
        "M10.2 .3v.1M10.2 2.8v.1M8.9 1.6h.1M11.4 1.6h.1M9.3 .7h0M11.1 .7h0M9.3 2.5h0M11.1 2.5h0",
        "#ffc24d",
        0.22,
      ),
      fruit("9.6 4.6", "7 1.2"),
      <g opacity=".45">{snake("silver", "plain", 6, 3, 0, "H3.4V1.4H1")}</g>,
      snake("orange", "stripes", 7.8, 4.6, 0, "H4V5.8H1"),
    ),
  ],
  club: [
    "The club",
    art(
      "#17594a",
      line("M.5 6.4h11", "#a3bdb9", 0.1),
      snake("pink", "spine", 10.4, 5, 0, "H6.6V5.7H5"),
      snake("sky", "dots", 10, 3.2, 0, "H7V4.2H3.8V5.7H1"),
      snake("orange", "stripes", 10.6, 1.2, 0, "H6.4V2.6H2.6V4.2H1"),
    ),
  ],
};

const STYLE = `
  body { margin: 0 }
  section { display: grid; grid-template: 1fr / 760px 1fr; align-items: center; box-sizing: border-box; width: 100vw; height: 100vh;
    padding-left: 44px; background: var(--page); color: var(--text); font: 50px var(--display); text-align: center }
  section[id] > svg { width: 100%; border-radius: 36px }
  h1 { margin: 24px 20px 0; font-size: 56px; line-height: 1.1 }
  .logo { font-size: 66px }`;

render(
  <>
    <style>{STYLE}</style>
    {Object.entries(PICTURES).map(([id, [title, picture]]) => (
      <section key={id} id={id}>
        {picture}
        <div>
          <Logo />
          <h1>{title}</h1>
        </div>
      </section>
    ))}
  </>,
  document.body,
);
