import type { JSX } from "preact";
import { SNAKE_COLOURS } from "./palette.ts";
import "./confetti.css";

const PIECES = 40;

export function Confetti(): JSX.Element {
  const colours = Object.values(SNAKE_COLOURS);
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${(piece * 37) % 100}%`,
            background: colours[piece % colours.length],
            animationDelay: `${(piece * 430) % 3000}ms`,
          }}
        />
      ))}
    </div>
  );
}
