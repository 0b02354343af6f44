// The ladder's pages, and its calls to the server.
import type { Progress } from "../../../shared/features/ladder/progress.ts";
import type { Stage } from "../../../shared/features/ladder/stages.ts";
import { SECRET_HEADER } from "../../../shared/protocol/records.ts";
import { apiUrl, request } from "../../platform/api.ts";
import { secrets } from "../../platform/secrets.ts";

export const LADDER_PATH = "/ladder";

export const stagePath = (stage: Stage | undefined): string =>
  stage ? `${LADDER_PATH}/${stage.id}` : LADDER_PATH;

/** Progress belongs to the first player at this keyboard. */
export const ownSecret = (): string => secrets[0] as string;

export const fetchProgress = (secret = ownSecret()): Promise<Progress> =>
  request(apiUrl("progress"), { headers: { [SECRET_HEADER]: secret } });

/** Gives the owner of that secret all that this browser has earned. */
export const carryProgressTo = (secret: string): Promise<Progress> =>
  request(apiUrl("progress/carry"), {
    method: "POST",
    headers: { [SECRET_HEADER]: ownSecret(), "content-type": "application/json" },
    body: JSON.stringify({ to: secret }),
  });

export const eraseProgress = (): Promise<Progress> =>
  request(apiUrl("progress"), { method: "DELETE", headers: { [SECRET_HEADER]: ownSecret() } });
