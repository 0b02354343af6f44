import type { JSX } from "preact";
import type { Price } from "../../../shared/features/hats/hats.ts";
import { type Earnings, earnedHats, HAT_PRICES } from "../../../shared/features/hats/hats.ts";
import { COLOURS, HATS, type Hat, PATTERNS } from "../../../shared/protocol/constants.ts";
import { msg } from "../../../shared/words.ts";
import { SnakeFigure } from "../../board/swatch.tsx";
import type { ProfileProps } from "../../menu/profile.tsx";
import { apiUrl, request, whoAsks } from "../../platform/api.ts";
import type { Profile } from "../../platform/preferences.ts";
import { preferences } from "../../platform/preferences.ts";
import type { RoomProps } from "../../room/room-props.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { t } from "../../words/t.ts";
import "./hats.css";

const HAT_NAMES: Record<Hat, string> = {
  party: msg("Party hat"),
  bow: msg("Hair bow"),
  cap: msg("Peaked cap"),
  cowboy: msg("Cowboy hat"),
  viking: msg("Horned helmet"),
  wizard: msg("Wizard’s hat"),
  sprout: msg("Sprout"),
  chef: msg("Chef’s hat"),
  top: msg("Top hat"),
};

const PRICES: Record<Price["in"], (count: number) => string> = {
  stars: (count) => t("{count, plural, one {# star} other {# stars}}", { count }),
  bronze: (count) => t("{count, plural, =1 {A daily medal} other {# daily medals}}", { count }),
  silver: (count) => t("{count, plural, one {# daily silver} other {# daily silvers}}", { count }),
  gold: (count) => t("{count, plural, one {# daily gold} other {# daily golds}}", { count }),
};

const describePrice = (hat: Hat): string => PRICES[HAT_PRICES[hat].in](HAT_PRICES[hat].count);

export const fetchEarnings = (): Promise<Earnings> => request(apiUrl("progress"), { headers: whoAsks() });

/** This player's head in a hat. */
function HatPicture({ profile, hat }: { profile: Profile; hat: Hat | null }): JSX.Element {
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
}: ProfileProps & { earnings: Earnings }): JSX.Element {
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

export function HatPicker(props: ProfileProps): JSX.Element | null {
  const { value: earnings } = useLoaded(fetchEarnings);
  return earnings ? <HatChoice {...props} earnings={earnings} /> : null;
}

/** Tells of a hat that has just been earned, and offers to put it on. */
export function NewHat({ hat, state, actions }: RoomProps & { hat: Hat }): JSX.Element {
  const member = state.member.value;
  const isWorn = member?.hat === hat;
  return (
    <div class="new-hat row">
      <HatPicture profile={member ?? preferences.value} hat={hat} />
      <p class="grow">
        <small>{t("You earned a hat")}</small> <b>{t(HAT_NAMES[hat])}</b>
      </p>
      <button type="button" disabled={isWorn} onClick={() => actions.changeProfile(0, { hat })}>
        {isWorn ? t("Wearing it") : t("Wear it")}
      </button>
    </div>
  );
}
