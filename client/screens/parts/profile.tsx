import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COLOURS, PATTERNS } from "../../../shared/protocol/constants.ts";
import { SNAKE_COLOURS } from "../../board/palette.ts";
import { isClassroom } from "../../platform/classroom.ts";
import { changePreferences, type Profile, preferences, randomName } from "../../platform/preferences.ts";
import { Choice } from "./choice.tsx";
import { saveOnRemoval } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { lazy } from "./lazy.tsx";
import { Swatch } from "./swatch.tsx";

/**
 * The field's limit is in UTF-16 code units. It is well above the server's limit in letters, since one emoji may
 * take a dozen.
 */
const MAX_TYPED_NAME = 48;

export const LazyHatPicker = lazy(null, async () => (await import("./hat-picker.tsx")).HatPicker);

interface ProfileProps {
  profile: Profile;
  onChange(change: Partial<Profile>): void;
}

export function NameField({
  profile,
  onChange,
  label = "Your name",
}: ProfileProps & { label?: string }): JSX.Element {
  if (isClassroom)
    return (
      <div class="labelled">
        <span>{label}</span>
        <button
          type="button"
          class="name-field"
          aria-label={`${profile.name}. Pick another name`}
          onClick={() => onChange({ name: randomName() })}
        >
          {profile.name} <Icon name="shuffle" />
        </button>
      </div>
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
        defaultValue={profile.name}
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
        legend="Colour"
        class="dots"
        options={COLOURS}
        value={profile.colour}
        onPick={(colour) => onChange({ colour })}
        show={(colour) => <i role="img" aria-label={colour} style={{ background: SNAKE_COLOURS[colour] }} />}
      />
      <Choice
        legend="Pattern"
        class="patterns"
        options={PATTERNS}
        value={profile.pattern}
        onPick={(pattern) => onChange({ pattern })}
        show={(pattern) => (
          <span role="img" aria-label={pattern}>
            <Swatch of={{ colour: profile.colour ?? COLOURS[0], pattern }} />
          </span>
        )}
      />
    </>
  );
}

/** The name and look that this browser remembers. */
export function OwnProfile(): JSX.Element {
  const current = preferences.value;
  const [isOpen, setOpen] = useState(false);
  const { colour = COLOURS[0], pattern = PATTERNS[0], hat } = current;
  const props = { profile: current, onChange: changePreferences };
  return (
    <div class="own-profile">
      <NameField {...props} />
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary aria-label="Choose your snake’s colour and pattern" title="Choose your snake">
          <Swatch of={{ colour, pattern, hat }} />
        </summary>
        <div class="stack">
          <LookPicker {...props} />
          {isOpen && <LazyHatPicker {...props} />}
        </div>
      </details>
    </div>
  );
}
