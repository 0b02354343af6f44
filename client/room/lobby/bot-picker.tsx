import type { JSX } from "preact";
import { callOrder } from "../../../shared/bots/characters.ts";
import type { LineUpEntry } from "../../../shared/protocol/server-messages.ts";
import { CHARACTERS, CHOICES } from "../../../shared/rules/setting-values.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { IconButton } from "../../ui/icon.tsx";
import { t } from "../../words/t.ts";
import { describeTemperament, LEVEL_NAMES } from "./bot-words.ts";

type BotPick = Settings["characters"][number];

interface BotPickerProps {
  settings: Settings;
  lineUp: readonly LineUpEntry[];
  change(settings: Partial<Settings>): void;
}

export function BotPicker({ settings, lineUp, change }: BotPickerProps): JSX.Element {
  const { bots, botLevel, characters, maxPlayers } = settings;
  const picks = callOrder(characters)
    .slice(0, bots)
    .map((name): BotPick => characters.find((pick) => pick.name === name) ?? { name, level: null });
  const plays = ({ name }: BotPick): boolean => lineUp.some((entry) => entry.computer && entry.name === name);
  const set = (next: BotPick[]): void => change({ bots: next.length, characters: next });

  return (
    <fieldset class="bot-picker">
      <legend>{t("Computer snakes")}</legend>
      <ul>
        {picks.map((pick) => (
          <li key={pick.name} class="row">
            <span class="who">
              <b>{pick.name}</b>
              <span class="quiet small">{plays(pick) ? describeTemperament(pick.name) : t("no seat")}</span>
            </span>
            <select
              aria-label={t("Level of {name}", { name: pick.name })}
              value={pick.level ?? botLevel}
              onChange={({ currentTarget: { value } }) =>
                set(
                  picks.map((each) => (each === pick ? { ...pick, level: value as BotPick["level"] } : each)),
                )
              }
            >
              {CHOICES.botLevel.map((level) => (
                <option key={level} value={level}>
                  {t(LEVEL_NAMES[level])}
                </option>
              ))}
            </select>
            <IconButton
              icon="close"
              label={t("Remove {name}", { name: pick.name })}
              onClick={() => set(picks.filter((each) => each !== pick))}
            />
          </li>
        ))}
        {bots < maxPlayers && (
          <li class="row">
            <select
              aria-label={t("Add a computer snake")}
              value=""
              onChange={(event) => set([...picks, { name: event.currentTarget.value, level: null }])}
            >
              <option value="" disabled>
                {t("Add…")}
              </option>
              {CHARACTERS.filter((name) => !picks.some((pick) => pick.name === name)).map((name) => (
                <option key={name} value={name}>
                  {name}, {describeTemperament(name)}
                </option>
              ))}
            </select>
          </li>
        )}
      </ul>
    </fieldset>
  );
}
