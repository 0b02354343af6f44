import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { msg } from "../../shared/words.ts";
import { keyLabel } from "../input/key-labels.ts";
import { type Control, DEFAULT_KEY_SETS } from "../input/keyboard.ts";
import { rebind, whyKeyCannotSteer } from "../input/rebinding.ts";
import { changePreferences, preferences } from "../platform/preferences.ts";
import { isShortcut, READING_ORDER } from "../ui/keys.tsx";
import { rich, t } from "../words/t.ts";
import "./key-bindings.css";

const COLUMNS: Control[] = [...READING_ORDER, "boost"];

const CONTROL_NAMES: Record<Control, string> = {
  up: msg("up"),
  left: msg("left"),
  down: msg("down"),
  right: msg("right"),
  boost: msg("boost"),
};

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
      aria-label={t("Keys {row}, {control}: {key}", {
        row: player + 1,
        control: t(CONTROL_NAMES[control]),
        key: listening ? t("press a key") : label,
      })}
      aria-pressed={listening}
      onClick={(event) => {
        event.currentTarget.focus();
        setListening(true);
        onRefusal(null);
      }}
      onBlur={() => setListening(false)}
      onKeyDown={onKeyDown}
    >
      <kbd translate={false}>{listening ? "…" : label}</kbd>
    </button>
  );
}

const SHORTCUTS: [keys: string[], describe: (keys: JSX.Element | string) => ComponentChildren][] = [
  [["P", msg("Esc")], (keys) => rich("{keys} pause", { keys })],
  [["M"], (keys) => rich("{keys} mute", { keys })],
  [["C"], (keys) => rich("{keys} chat", { keys })],
  [["1–6"], (keys) => rich("{keys} emotes", { keys })],
  [["Q", "X"], (keys) => rich("{keys} twice to leave", { keys })],
];

/** Lists the shortcuts, without those whose keys steer instead. */
export function Shortcuts(): JSX.Element {
  return (
    <p class="shortcuts quiet">
      {SHORTCUTS.map(([keys, describe]) => {
        const [key, otherKey] = keys.filter(isShortcut).map((each) => <kbd key={each}>{t(each)}</kbd>);
        return (
          key && (
            <span key={keys[0]}>
              {describe(otherKey ? rich("{key} or {otherKey}", { key, otherKey }) : key)}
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
        <caption>{t("Alone, you have rows 1 and 2, and Space boosts too. Pick a key to change it.")}</caption>
        <thead>
          <tr>
            <td />
            {COLUMNS.map((control) => (
              <th key={control} scope="col">
                {t(CONTROL_NAMES[control])}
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
        {t("Reset keys")}
      </button>
    </>
  );
}
