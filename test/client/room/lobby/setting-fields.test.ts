import { expect, test } from "vitest";
import {
  pickupsFor,
  SETTING_GROUPS,
  settingGroupsFor,
} from "../../../../client/room/lobby/setting-fields.ts";
import { modeIdOf } from "../../../../shared/games/index.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { resolveSettings } from "../../../../shared/rules/resolve-settings.ts";
import { MENDED } from "../../../../shared/rules/setting-values.ts";

const WITH_OWN_CONTROL = ["map", "bots", "botLevel", "characters", "evenTeams", "helpingHands"];
const FOR_PROGRAMS = ["autoStart", "startPlace", "startHeading", "showLevel", ...Object.keys(MENDED)];

test("every setting has a field in client/room/lobby/setting-fields.ts, or a reason to have none", () => {
  const shown = Object.values(SETTING_GROUPS)
    .flat()
    .map(({ name, choice, toggle, subset }) => name ?? choice ?? toggle ?? subset);
  const known = [...shown, ...WITH_OWN_CONTROL, ...FOR_PROGRAMS];
  expect(Object.keys(PRESETS.arena.settings).filter((name) => !known.includes(name))).toEqual([]);
});

test.each(["turf", "nests"])("the switch for %s is accepted in every other game", (id) => {
  const { needs } = Object.values(SETTING_GROUPS)
    .flat()
    .find(({ toggle }) => toggle === id);
  for (const { settings } of Object.values(PRESETS))
    expect(modeIdOf(resolveSettings(settings, { ...needs(settings), [id]: true }))).toBe(id);
});

test("a game's lobby leaves out the settings and pickups that make no sense in it", () => {
  const { turf, frenzy } = PRESETS;
  const legendsOf = ({ settings }) => settingGroupsFor(settings).map(([legend]) => legend);
  expect(legendsOf(frenzy).filter((legend) => !legendsOf(turf).includes(legend))).toEqual(["Food"]);
  expect(pickupsFor(frenzy.settings).filter((kind) => !pickupsFor(turf.settings).includes(kind))).toEqual([
    "golden",
  ]);
});
