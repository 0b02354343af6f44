// A player's boost and effects.
import type { JSX } from "preact";
import { EFFECT_ICONS } from "../../board/pickup-icons.ts";
import { Swatch } from "../../board/swatch.tsx";
import { keyLabel } from "../../input/key-labels.ts";
import { preferences } from "../../platform/preferences.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { describeBoost } from "../wording/powers.ts";
import "./powers.css";

type SeatProps = RoomProps & { seat: number };

export function BoostKey({ state, seat }: SeatProps): JSX.Element {
  const code = state.seats.value.length > 1 ? preferences.value.keySets[seat]?.boost : null;
  return <kbd>{keyLabel(code ?? "Space")}</kbd>;
}

/** A bar of how much boost can be used without losing length. */
function SavedBoost({ state, seat }: SeatProps): JSX.Element {
  return <i class="saved-boost" style={{ "--share": state.savedBoosts.value[seat] }} />;
}

/** A seat's boost key, and whether the boost can be used. */
export function BoostLight(props: SeatProps): JSX.Element {
  const boost = props.state.boosts.value[props.seat];
  return (
    <span class={`boost-light ${boost}`} title={describeBoost("thisKey")}>
      <Icon name="boost" />
      <span class="unseen">{t("Boost")}: </span>
      {boost === "short" ? props.state.you.value ? t("Too short") : t("Short") : <BoostKey {...props} />}
      <SavedBoost {...props} />
    </span>
  );
}

/** `input/boost.ts` handles its presses. Tab skips it, since a keyboard has its own boost key. */
export function BoostButton(props: RoomProps): JSX.Element {
  const [boost] = props.state.boosts.value;
  return (
    <button type="button" class={`boost ${boost}`} tabIndex={-1} data-boost>
      <Icon name="boost" />
      {boost === "short" ? t("Too short") : t("Boost")}
      <SavedBoost {...props} seat={0} />
    </button>
  );
}

export function Effects({ state }: RoomProps): JSX.Element | null {
  const effects = state.effects.value;
  if (effects.length === 0) return null;
  return (
    <ul class="effects" aria-label={t("Effects")}>
      {effects.map(({ seat, kind, secondsLeft }) => {
        const { path, colour, name } = EFFECT_ICONS[kind];
        const owner = !state.you.value && state.figures[seat]?.value;
        return (
          <li key={seat + kind} style={{ color: colour }}>
            {owner && <Swatch of={owner} />}
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={path} />
            </svg>
            <span>{t(name)}</span> <b translate={false}>{t("{seconds} s", { seconds: secondsLeft })}</b>
          </li>
        );
      })}
    </ul>
  );
}
