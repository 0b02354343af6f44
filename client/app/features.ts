// The page's features. No other file outside `features/` imports one. Tiles, links and slots keep this order.

import { claims } from "../features/claims/index.tsx";
import { club } from "../features/club/index.ts";
import { coach } from "../features/coach/index.tsx";
import { cup } from "../features/cup/index.ts";
import { daily } from "../features/daily/index.tsx";
import { editor } from "../features/editor/index.tsx";
import { hats } from "../features/hats/index.ts";
import { home } from "../features/home/index.tsx";
import { ladder } from "../features/ladder/index.tsx";
import { me } from "../features/me/index.ts";
import { moderation } from "../features/moderation/index.tsx";
import { replay } from "../features/replay/index.tsx";
import { scores } from "../features/scores/index.ts";
import { workshop } from "../features/workshop/index.ts";
import type { Feature } from "../room/feature.tsx";

export const FEATURES: readonly Feature[] = [
  home,
  daily,
  ladder,
  cup,
  club,
  hats,
  coach,
  me,
  scores,
  editor,
  workshop,
  replay,
  moderation,
  claims,
];
