import { expect, test } from "vitest";
import { SETTING_GROUPS } from "../../../../client/room/lobby/setting-fields.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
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
