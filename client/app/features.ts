// The page's features. No other file outside `features/` imports one. Tiles, links and slots keep this order.
import type { Feature } from "../room/feature.tsx";

export const FEATURES: readonly Feature[] = [];
