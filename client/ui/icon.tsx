import type { JSX } from "preact";
import icon from "../icon.svg?no-inline";
import "./icon.css";

export const CROWN_PATH = "M4 19L2 7l6 5 4-8 4 8 6-5-2 12z";

/** SVG paths, in a square of 24. */
const PATHS = {
  crown: CROWN_PATH,
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  options: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  people: "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M2 20c1-4 4-5 7-5s6 1 7 5M17 5a4 4 0 0 1 0 6M19 15c2 1 3 3 3 5",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  close: "M6 6l12 12M18 6L6 18",
  pause: "M8 5v14M16 5v14",
  sound: "M4 9v6h4l5 4V5L8 9zM17 9a4 4 0 0 1 0 6",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  arrow: "M5 15l7-7 7 7",
  play: "M8 5v14l11-7z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  previous: "M6 5v14M18 5l-8 7 8 7z",
  next: "M18 5v14M6 5l8 7-8 7z",
  again: "M5 4v5h5M5 9a8 8 0 1 1-1 4",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  screen: "M3 5h18v12H3zM8 21h8",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3 5M17 6h3c0 3-1 5-3 5M12 15v5M8 20h8",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  boost: "M13 2L4 14h7l-1 8 10-13h-7z",
  cut: "M6 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6M6 15a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 8l13 11M8 16L21 5",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  send: "M4 12h15M13 6l6 6-6 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** `label` says what the crown is for. */
export function Crown({ label }: { label: string }): JSX.Element {
  return (
    <span class="crown" role="img" aria-label={label}>
      <Icon name="crown" />
    </span>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  class?: string;
}

export function IconButton({ icon, label, onClick, class: extra = "" }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class={`icon-button ${extra}`} aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function Logo(): JSX.Element {
  return (
    <span class="logo" role="img" aria-label="Snakepit">
      <img src={icon} alt="" />
      nake<b>pit</b>
    </span>
  );
}
