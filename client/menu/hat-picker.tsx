import type { JSX } from "preact";
import { type Earnings, earnedHats } from "../../shared/features/ladder/progress.ts";
import { COLOURS, HATS, type Hat, PATTERNS } from "../../shared/protocol/constants.ts";
import { SnakeFigure } from "../board/swatch.tsx";
import type { Profile } from "../platform/preferences.ts";
import { fetchProgress } from "../platform/progress.ts";
import { useLoaded } from "../ui/hooks.ts";
import { t } from "../words/t.ts";
import { describePrice, HAT_NAMES } from "./hat-words.ts";
import "./hats.css";

export interface PickerProps {
  profile: Profile;
  onChange(change: Partial<Profile>): void;
}

/** This player's head in a hat. */
export function HatPicture({ profile, hat }: { profile: Profile; hat: Hat | null }): JSX.Element {
  const { colour = COLOURS[0], pattern = PATTERNS[0] } = profile;
  return (
    <svg class="hat-picture" viewBox="0 0 1.9 1.75" aria-hidden="true">
      <SnakeFigure of={{ colour, pattern, hat }} head={[1.2, 1.15, 0]} body="H.5" />
    </svg>
  );
}

/** Every hat: those that have been earned to pick from, and the rest with what they take. */
export function HatChoice({
  earnings,
  profile,
  onChange,
}: PickerProps & { earnings: Earnings }): JSX.Element {
  const earned = earnedHats(earnings);
  return (
    <fieldset class="choice">
      <legend>{t("Hat")}</legend>
      <div class="hats">
        {[null, ...HATS].map((hat) => {
          const isLocked = hat !== null && !earned.includes(hat);
          const name = hat ? t(HAT_NAMES[hat]) : t("No hat");
          return (
            <label key={hat} title={name}>
              <input
                type="radio"
                name="hat"
                disabled={isLocked}
                checked={hat === (profile.hat ?? null)}
                onChange={() => onChange({ hat })}
              />
              <HatPicture profile={profile} hat={hat} />
              <small class={isLocked ? "unseen" : ""}>{name}</small>
              {isLocked && <small>{describePrice(hat)}</small>}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

export function HatPicker(props: PickerProps): JSX.Element | null {
  const { value: earnings } = useLoaded(fetchProgress);
  return earnings ? <HatChoice {...props} earnings={earnings} /> : null;
}
