import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Direction } from "../../../shared/rules/geometry.ts";
import { keyLabel } from "../../input/key-labels.ts";
import type { KeySet } from "../../input/keyboard.ts";
import { DEFAULT_KEY_SETS, rebind, setsInUse, whyKeyCannotSteer } from "../../input/keyboard.ts";
import { changePreferences, preferences } from "../../platform/preferences.ts";

/** Directions in the order that people name their keys, as in "WASD". */
const READING_ORDER: Direction[] = ["up", "left", "down", "right"];

export function Keys({ set }: { set: KeySet | undefined }): JSX.Element {
  return (
    <span class="keys">
      {set && READING_ORDER.map((direction) => <kbd key={direction}>{keyLabel(set[direction])}</kbd>)}
    </span>
  );
}

/** Shows a button's shortcut inside it. Screen readers leave it out of the button's name. */
export function KeyHint({ children }: { children: string }): JSX.Element {
  return (
    <span class="roomy" aria-hidden="true">
      <kbd>{children}</kbd>
    </span>
  );
}

interface KeyButtonProps {
  player: number;
  direction: Direction;
  code: string;
  /** Is given the reason when a key is refused, and `null` when that no longer matters. */
  onRefusal(reason: string | null): void;
}

function KeyButton({ player, direction, code, onRefusal }: KeyButtonProps): JSX.Element {
  const [listening, setListening] = useState(false);
  const label = keyLabel(code);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!listening || event.key === "Tab") return;
    event.preventDefault();
    setListening(false);
    if (event.key === "Escape") return;
    const refusal = whyKeyCannotSteer(event);
    if (refusal) onRefusal(refusal);
    else changePreferences({ keySets: rebind(preferences.value.keySets, player, direction, event.code) });
  };
  return (
    <button
      type="button"
      aria-label={`Keys ${player + 1}, ${direction}: ${listening ? "press a key" : label}`}
      aria-pressed={listening}
      onClick={(event) => {
        event.currentTarget.focus();
        setListening(true);
        onRefusal(null);
      }}
      onBlur={() => setListening(false)}
      onKeyDown={onKeyDown}
    >
      {listening ? "…" : label}
    </button>
  );
}

const SHORTCUT_LABELS: [keys: string[], meaning: string][] = [
  [["P", "Esc"], "pause"],
  [["M"], "mute"],
  [["C"], "chat"],
  [["1–6"], "emotes"],
  [["Q", "X"], "twice to leave"],
];

/** Lists the shortcuts, without those whose keys steer instead. */
export function Shortcuts(): JSX.Element {
  const steering = setsInUse(preferences.value.keySets, 1).flatMap((set) => Object.values(set).map(keyLabel));
  return (
    <p class="shortcuts quiet">
      {SHORTCUT_LABELS.map(([keys, meaning]) => {
        const free = keys.filter((key) => !steering.includes(key));
        return (
          free.length > 0 && (
            <span key={meaning}>
              {free.map((key, index) => [index > 0 && " or ", <kbd key={key}>{key}</kbd>])} {meaning}
            </span>
          )
        );
      })}
    </p>
  );
}

export function KeyBindings(): JSX.Element {
  const { keySets } = preferences.value;
  const [refusal, setRefusal] = useState<string | null>(null);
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
                  <KeyButton
                    player={player}
                    direction={direction}
                    code={set[direction]}
                    onRefusal={setRefusal}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="problem" role="alert">
        {refusal}
      </p>
      <button type="button" onClick={() => changePreferences({ keySets: DEFAULT_KEY_SETS })}>
        Reset keys
      </button>
    </>
  );
}
