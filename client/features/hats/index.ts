// Any snake can wear a hat. This feature says which ones a player has earned, and lets them pick one.
import type { Feature } from "../../room/feature.tsx";
import { lazyExtra } from "../../ui/lazy.tsx";

const HatPicker = lazyExtra(async () => (await import("./hats.tsx")).HatPicker);

export const hats: Feature = { LookPicker: HatPicker };
