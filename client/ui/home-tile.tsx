import type { ComponentChildren, JSX } from "preact";
import "./home-tile.css";

/** A home screen may stay open for days, so a tile loads what it shows again this often. */
export const TILE_REFRESH_MS = 30_000;

interface HomeTileProps {
  /** A square picture. */
  art: ComponentChildren;
  /** What kind of thing it is, in small letters above the title. */
  label: string;
  title: ComponentChildren;
  /** One short line below the title. */
  children?: ComponentChildren;
  onClick(): void;
}

/** A button with a picture, for the home screen's row of things to come back for. */
export function HomeTile({ art, label, title, children, onClick }: HomeTileProps): JSX.Element {
  return (
    <button type="button" class="home-tile" onClick={onClick}>
      {art}
      <span>
        <small>{label}</small>
        <b>{title}</b>
        {children}
      </span>
    </button>
  );
}
