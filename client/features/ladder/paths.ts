import type { Stage } from "../../../shared/features/ladder/stages.ts";

export const LADDER_PATH = "/ladder";

export const stagePath = (stage: Stage | undefined): string =>
  stage ? `${LADDER_PATH}/${stage.id}` : LADDER_PATH;
