import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keyLabel } from "../../input/key-labels.ts";
import { type Control, DEFAULT_KEY_SETS, setsInUse } from "../../input/keyboard.ts";
import { rebind, whyKeyCannotSteer } from "../../input/rebinding.ts";
import { changePreferences, preferences } from "../../platform/preferences.ts";
import { READING_ORDER } from "./keys.tsx";
import "../../styles/key-bindings.css";

const COLUMNS: Control[] = [...READING_ORDER, "boost"];

interface KeyButtonProps {
  player: number;
  control: Control;
  code: string;
  /** Is given the reason when a key is refused, and `null` when that no longer matters. */
  onRefusal(reason: string | null): void;
}

function KeyButton({ player, control, code, onRefusal }: KeyButtonProps): JSX.Element {
  const [listening, setListening] = useState(false);
  const label = keyLabel(code);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!listening || event.key === "Tab") return;
    event.preventDefault();
    setListening(false);
    if (event.key === "Escape") return;
    const refusal = whyKeyCannotSteer(event);
    if (refusal) onRefusal(refusal);
    else changePreferences({ keySets: rebind(preferences.value.keySets, player, control, event.code) });
  };
  return (
    <button
      type="button"
      aria-label={`Keys ${player + 1}, ${control}: ${listening ? "press a key" : label}`}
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
  const steering = setsInUse(preferences.value.keySets, 1).flatMap((set) =>
    READING_ORDER.map((direction) => keyLabel(set[direction])),
  );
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
        <caption>Alone, you have rows 1 and 2, and Space boosts too. Pick a key to change it.</caption>
        <thead>
          <tr>
            <td />
            {COLUMNS.map((control) => (
              <th key={control} scope="col">
                {control}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {keySets.map((set, player) => (
            <tr key={player}>
              <th scope="row">{player + 1}</th>
              {COLUMNS.map((control) => (
                <td key={control}>
                  <KeyButton player={player} control={control} code={set[control]} onRefusal={setRefusal} />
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
