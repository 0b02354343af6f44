import type { Feature } from "../../room/feature.tsx";

export const club: Feature = {
  slots: {},
  dialogs: {},
};
