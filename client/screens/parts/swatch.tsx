import type { JSX } from "preact";
import type { Look } from "../../../shared/protocol/constants.ts";
import { lookOf, MARKINGS, SNAKE_COLOURS } from "../../board/palette.ts";

/** A short piece of someone's snake. */
export function Swatch({ of }: { of: Look & { team?: number | null } }): JSX.Element {
  const { colour, pattern } = lookOf(of);
  const { ink, width, cap, dash } = MARKINGS[pattern];
  const skin = SNAKE_COLOURS[colour];
  return (
    <svg class="swatch" viewBox="0 0 2.7 1.1" aria-hidden="true">
      <path d="M.5 .55h1.65" stroke="#10202a" stroke-width=".88" stroke-linecap="round" />
      <circle cx="2.15" cy=".55" r=".53" fill="#10202a" />
      <path d="M.5 .55h1.65" stroke={skin} stroke-width=".76" stroke-linecap="round" />
      <path
        d="M2.15 .55H.45"
        stroke={ink}
        stroke-width={width}
        stroke-linecap={cap}
        stroke-dasharray={dash.join(" ")}
      />
      <circle cx="2.15" cy=".55" r=".47" fill={skin} />
      <path d="M2.28 .31h0M2.28 .79h0" stroke="#fff" stroke-width=".38" stroke-linecap="round" />
      <path d="M2.35 .31h0M2.35 .79h0" stroke="#10202a" stroke-width=".2" stroke-linecap="round" />
    </svg>
  );
}
