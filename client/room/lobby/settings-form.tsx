import type { JSX } from "preact";
import { CHOICES, PICKUPS, RANGES } from "../../../shared/rules/setting-values.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { SpeedChoice } from "../../menu/speed-choice.tsx";
import { isClassroom } from "../../platform/preferences.ts";
import { Choice, Toggle } from "../../ui/choice.tsx";
import { saveOnRemoval } from "../../ui/hooks.ts";
import { NumberInput } from "../../ui/number-input.tsx";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { describePower } from "../wording/powers.ts";
import { roomTitle } from "../wording/room.ts";
import { BotPicker } from "./bot-picker.tsx";
import { LEVEL_NAMES } from "./bot-words.ts";
import { type NumberSetting, pickupsFor, type SettingField, settingGroupsFor } from "./setting-fields.ts";

interface FormProps {
  settings: Settings;
  /** Why the server turned the last change down, if it did. */
  refusal: string | null;
  change(settings: Partial<Settings>): void;
}

function NumberField({
  name,
  label,
  empty,
  unitMs,
  settings,
  refusal,
  change,
}: NumberSetting & FormProps): JSX.Element {
  return (
    <label class="field">
      {t(label)}
      <NumberInput
        value={settings[name]}
        range={RANGES[name]}
        scale={unitMs}
        empty={empty && t(empty)}
        resetOn={refusal}
        onCommit={(value) => change({ [name]: value })}
      />
    </label>
  );
}

function PickupFields({ settings, change }: FormProps): JSX.Element {
  const { pickups } = settings;
  return (
    <>
      {pickupsFor(settings).map((kind) => (
        <Toggle
          key={kind}
          label={describePower(kind)}
          on={pickups.includes(kind)}
          onChange={(on) =>
            change({ pickups: PICKUPS.filter((each) => (each === kind ? on : pickups.includes(each))) })
          }
        />
      ))}
    </>
  );
}

function Field({ field, ...props }: FormProps & { field: SettingField }): JSX.Element {
  const { settings, change } = props;
  if ("name" in field) return <NumberField {...field} {...props} />;
  if ("subset" in field) return <PickupFields {...props} />;
  if ("toggle" in field)
    return (
      <Toggle
        label={t(field.label)}
        on={settings[field.toggle]}
        onChange={(on) => change({ ...(on && field.needs?.(settings)), [field.toggle]: on })}
      />
    );
  return (
    <label class="field">
      {t(field.label)}
      <select
        value={settings[field.choice]}
        onChange={(event) => change({ [field.choice]: event.currentTarget.value })}
      >
        {CHOICES[field.choice].map((value, index) => (
          <option key={value} value={value}>
            {t(field.options[index] as string)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SettingsForm({ state, actions, room }: RoomProps): JSX.Element {
  const { settings } = room;
  const change = actions.changeSettings;
  const props = { settings, refusal: state.notice.value, change };
  return (
    <>
      <div class="basics">
        <SpeedChoice preset={room.preset} tickMs={settings.tickMs} onPick={(tickMs) => change({ tickMs })} />
        <Choice
          legend={t("Computer snakes’ level")}
          options={CHOICES.botLevel}
          value={settings.botLevel}
          show={(level) => t(LEVEL_NAMES[level])}
          onPick={(botLevel) =>
            change({ botLevel, characters: settings.characters.map(({ name }) => ({ name, level: null })) })
          }
        />
      </div>
      <BotPicker settings={settings} lineUp={room.lineUp} change={change} />
      <div class="finer">
        {!isClassroom && (
          <label class="field">
            {t("Room name")}
            <input
              ref={saveOnRemoval}
              dir="auto"
              defaultValue={roomTitle(room)}
              onChange={(event) => actions.renameRoom(event.currentTarget.value)}
            />
          </label>
        )}
        {settingGroupsFor(settings).map(([legend, fields]) => (
          <fieldset key={legend}>
            <legend>{t(legend)}</legend>
            {fields.map((field) => (
              <Field key={field.label} field={field} {...props} />
            ))}
          </fieldset>
        ))}
      </div>
    </>
  );
}
