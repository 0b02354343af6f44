// The ladder's pages, and its calls to the server.
import type { Progress } from "../../../shared/features/ladder/progress.ts";
import type { Stage } from "../../../shared/features/ladder/stages.ts";
import { apiUrl, request, whoAsks } from "../../platform/api.ts";

export const LADDER_PATH = "/ladder";

export const stagePath = (stage: Stage | undefined): string =>
  stage ? `${LADDER_PATH}/${stage.id}` : LADDER_PATH;

export const fetchProgress = (): Promise<Progress> => request(apiUrl("progress"), { headers: whoAsks() });

export const eraseProgress = (): Promise<Progress> =>
  request(apiUrl("progress"), { method: "DELETE", headers: whoAsks() });
