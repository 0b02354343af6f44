import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Direction } from "../../../shared/rules/geometry.ts";
import { keyLabels } from "../../input/key-labels.ts";
import { DEFAULT_KEY_SETS, rebind } from "../../input/keys.ts";
import { preferences } from "../../platform/preferences.ts";
import { useWatched } from "./hooks.ts";
import { READING_ORDER } from "./keys.tsx";

function KeyButton({
  player,
  direction,
  code,
}: {
  player: number;
  direction: Direction;
  code: string;
}): JSX.Element {
  const [listening, setListening] = useState(false);
  const label = useWatched(keyLabels).of(code);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!listening || event.key === "Tab") return;
    event.preventDefault();
    setListening(false);
    if (event.key === "Escape" || event.key === "Enter" || event.key === " ") return;
    preferences.change({ keySets: rebind(preferences.current.keySets, player, direction, event.code) });
  };
  return (
    <button
      type="button"
      aria-label={`Keys ${player + 1}, ${direction}: ${listening ? "press a key" : label}`}
      aria-pressed={listening}
      onClick={(event) => {
        event.currentTarget.focus();
        setListening(true);
      }}
      onBlur={() => setListening(false)}
      onKeyDown={onKeyDown}
    >
      {listening ? "…" : label}
    </button>
  );
}

export function KeyBindings(): JSX.Element {
  const { keySets } = useWatched(preferences).current;
  return (
    <>
      <table class="bindings">
        <caption>Steering keys. Alone, you have rows 1 and 2. Pick a key to change it.</caption>
        <thead>
          <tr>
            <td />
            {READING_ORDER.map((direction) => (
              <th key={direction} scope="col">
                {direction}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {keySets.map((set, player) => (
            <tr key={player}>
              <th scope="row">{player + 1}</th>
              {READING_ORDER.map((direction) => (
                <td key={direction}>
                  <KeyButton player={player} direction={direction} code={set[direction]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" onClick={() => preferences.change({ keySets: DEFAULT_KEY_SETS })}>
        Reset keys
      </button>
    </>
  );
}
