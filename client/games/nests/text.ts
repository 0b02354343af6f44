// The words of Nests.
import { msg } from "../../../shared/words.ts";
import { t } from "../../words/t.ts";
import type { ModeText } from "../mode-text.ts";

export const nestsText: ModeText = {
  toggle: { label: msg("Nests") },
  rule: () => t("Nests"),
  goal: () => t("Carry fruit home to your team's nest, and raid theirs."),
};
