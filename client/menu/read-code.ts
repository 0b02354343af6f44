// What a player can show to become themselves on this device: a short code, a private key, or a link that holds one.
import { messageId } from "../../shared/words.ts";

/** Where a scanned code leads. The code is in the fragment, which stays out of every log. */
export const LINK_PATH = "/link";

/** A `/carry` link holds a device's secret and a name. The server may not have met either yet. */
export type ShownCode = { code: string } | { secret: string; name: string };

/** The fragment of a `/carry` link ends in a check, because a secret that is cut short is still a secret. */
function readCarried(fragment: string): ShownCode | null {
  const fields = new URLSearchParams(fragment);
  const [secret, name] = [fields.get("secret") ?? "", fields.get("name") ?? ""];
  return fields.get("check") === messageId(`${secret} ${name}`) ? { secret, name } : null;
}

/** A link may be from any address that the server has had. `null` for one that is not whole. */
export function readCode(typed: string): ShownCode | null {
  const text = typed.trim();
  const [, page, fragment = ""] = /\/(link|carry)\/?(?:\?[^#]*)?(?:#(\S*)|$)/.exec(text) ?? [];
  if (page === "carry") return readCarried(fragment);
  const code = page ? fragment : text;
  return code ? { code } : null;
}
