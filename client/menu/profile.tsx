import type { FunctionComponent, JSX } from "preact";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { COLOURS, type Colour, PATTERNS, type Pattern } from "../../shared/protocol/constants.ts";
import { msg } from "../../shared/words.ts";
import { SNAKE_COLOURS } from "../board/palette.ts";
import { Swatch } from "../board/swatch.tsx";
import { changePreferences, isClassroom, type Profile, preferences } from "../platform/preferences.ts";
import { Choice } from "../ui/choice.tsx";
import { saveOnRemoval } from "../ui/hooks.ts";
import { nameInBoth, shownName } from "../words/names.ts";
import { t } from "../words/t.ts";
import "./profile.css";

/**
 * The field's limit is in UTF-16 code units. It is well above the server's limit in letters, since one emoji may
 * take a dozen.
 */
const MAX_TYPED_NAME = 48;

const COLOUR_NAMES: Record<Colour, string> = {
  orange: msg("orange"),
  sky: msg("sky"),
  green: msg("green"),
  yellow: msg("yellow"),
  pink: msg("pink"),
  blue: msg("blue"),
  red: msg("red"),
  silver: msg("silver"),
};

const PATTERN_NAMES: Record<Pattern, string> = {
  plain: msg("plain"),
  stripes: msg("stripes"),
  dots: msg("dots"),
  spine: msg("spine"),
  dashes: msg("dashes"),
  bands: msg("bands"),
};

export interface ProfileProps {
  profile: Profile;
  onChange(change: Partial<Profile>): void;
}

export function NameField({
  profile,
  onChange,
  label = t("Your name"),
}: ProfileProps & { label?: string }): JSX.Element {
  if (isClassroom)
    return (
      <label class="labelled">
        <span>{label}</span>
        <output class="name-field">{nameInBoth(profile.name)}</output>
      </label>
    );
  return (
    <label class="labelled">
      <span>{label}</span>
      <input
        ref={saveOnRemoval}
        name="name"
        class="name-field"
        dir="auto"
        autocomplete="nickname"
        maxLength={MAX_TYPED_NAME}
        defaultValue={shownName(profile.name)}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => onChange({ name: event.currentTarget.value })}
      />
    </label>
  );
}

export function LookPicker({ profile, onChange }: ProfileProps): JSX.Element {
  return (
    <>
      <Choice
        legend={t("Colour")}
        class="dots"
        options={COLOURS}
        value={profile.colour}
        onPick={(colour) => onChange({ colour })}
        show={(colour) => (
          <i role="img" aria-label={t(COLOUR_NAMES[colour])} style={{ background: SNAKE_COLOURS[colour] }} />
        )}
      />
      <Choice
        legend={t("Pattern")}
        class="patterns"
        options={PATTERNS}
        value={profile.pattern}
        onPick={(pattern) => onChange({ pattern })}
        show={(pattern) => (
          <span role="img" aria-label={t(PATTERN_NAMES[pattern])}>
            <Swatch of={{ colour: profile.colour ?? COLOURS[0], pattern }} />
          </span>
        )}
      />
    </>
  );
}

/** The pickers that features add to the colour and the pattern. */
export const MoreLookPickers = createContext<FunctionComponent<ProfileProps>[]>([]);

export function MoreLooks(props: ProfileProps): JSX.Element {
  return (
    <>
      {useContext(MoreLookPickers).map((Picker, index) => (
        <Picker key={index} {...props} />
      ))}
    </>
  );
}

/** The name and look of this browser's first player. */
export function OwnProfile(): JSX.Element {
  const current = preferences.value;
  const [isOpen, setOpen] = useState(false);
  const { colour = COLOURS[0], pattern = PATTERNS[0], hat } = current;
  const props = { profile: current, onChange: changePreferences };
  const name = shownName(current.name);
  const box = useRef<HTMLDivElement>(null);
  // The name may change on another device. A field that has been typed in no longer follows its default by itself.
  useLayoutEffect(() => {
    const field = box.current?.querySelector<HTMLInputElement>("input.name-field");
    if (field && field !== document.activeElement) field.value = name;
  }, [name]);
  return (
    <div class="own-profile" ref={box}>
      <NameField {...props} />
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary aria-label={t("Choose your snake’s colour and pattern")} title={t("Choose your snake")}>
          <Swatch of={{ colour, pattern, hat }} />
        </summary>
        <div class="stack">
          <LookPicker {...props} />
          {isOpen && <MoreLooks {...props} />}
        </div>
      </details>
    </div>
  );
}
