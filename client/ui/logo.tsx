import type { JSX } from "preact";
import icon from "../icon.svg?no-inline";

export function Logo(): JSX.Element {
  return (
    <span class="logo" role="img" aria-label="Snakepit">
      <img src={icon} alt="" />
      nake<b>pit</b>
    </span>
  );
}
