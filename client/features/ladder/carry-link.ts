// The fragment of a private link. It ends in a check, because a secret that is cut short is still a secret.
import { messageId } from "../../../shared/words.ts";

export const CARRY_PATH = "/carry";

export interface Carried {
  secret: string;
  name: string;
}

const checkOf = ({ secret, name }: Carried): string => messageId(`${secret} ${name}`);

export const writeFragment = (carried: Carried): string =>
  String(new URLSearchParams({ ...carried, check: checkOf(carried) }));

/** `null` if any of it is missing or changed. */
export function readFragment(fragment: string): Carried | null {
  const fields = new URLSearchParams(fragment);
  const carried = { secret: fields.get("secret") ?? "", name: fields.get("name") ?? "" };
  return fields.get("check") === checkOf(carried) ? carried : null;
}
