import { reasonFor } from "../lib/http.ts";

export interface Finding {
  /** With a warning people can still play; with a fault they cannot. */
  verdict: "ok" | "warning" | "FAULT";
  text: string;
  fix?: string;
}

export const fine = (text: string): Finding => ({ verdict: "ok", text });
export const warning = (text: string, fix: string): Finding => ({ verdict: "warning", text, fix });
export const fault = (text: string, fix: string): Finding => ({ verdict: "FAULT", text, fix });

/** Why no answer at all came from an address. */
export function explainNoAnswer({ host, hostname }: URL, error: unknown): Finding {
  const reason = reasonFor(error);
  if (/ENOTFOUND|EAI_AGAIN/.test(reason)) {
    return fault(
      `Unreachable: the name ${hostname} leads nowhere (${reason}).`,
      "Check its spelling and its DNS record.",
    );
  }
  if (/CERT|UNABLE_TO_VERIFY/.test(reason)) {
    return fault(
      `Untrusted certificate at ${host} (${reason}).`,
      "Give the proxy a current certificate for this name, with its full chain. To check a site with a " +
        "self-signed one, set NODE_EXTRA_CA_CERTS to its file.",
    );
  }
  if (/EPROTO|WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/.test(reason)) {
    return fault(
      `Wrong scheme: ${host} does not speak HTTPS.`,
      "Use http://, or put a proxy with a certificate in front of Snakepit.",
    );
  }
  return fault(
    `Unreachable: nothing answers at ${host} (${reason}).`,
    "Start Snakepit and its proxy, check --host and --port, and open the port in the firewall and the router.",
  );
}
