import { ask, contact, type Deployment } from "./contact.ts";
import { type Finding, fault, fine, warning } from "./finding.ts";
import { checkSocket } from "./socket.ts";

const withoutScheme = (url: string): string => url.replace(/^\w+:/, "");

async function checkPage(root: string): Promise<Finding> {
  const page = await ask(new URL(`${root}/`)).catch(() => null);
  const scriptPath = /assets\/[\w.-]+\.js/.exec(page?.body ?? "")?.[0];
  const script = scriptPath ? await ask(new URL(`${root}/${scriptPath}`)).catch(() => null) : null;
  if (script?.status === 200 && script.type.includes("javascript"))
    return fine("The page and its script load.");
  return fault(
    `The page${scriptPath ? "'s script" : ""} does not load.`,
    "Have the proxy send everything under this address to Snakepit. In nginx, location ^~ keeps rules for " +
      "static files from taking over.",
  );
}

function checkPublicUrl(root: string, publicUrl: string): Finding {
  if (publicUrl === root) return fine(`Invitations lead to ${root}.`);
  const what = withoutScheme(publicUrl) === withoutScheme(root) ? "scheme in the public URL" : "public URL";
  return fault(
    `Wrong ${what}: invitations and sockets lead to ${publicUrl}, not here.`,
    `Start Snakepit with --public-url ${root}. If players do use the other address, check that one instead.`,
  );
}

function* checkForwarding({ origin, forwarded, proxyTrusted }: Deployment): Generator<Finding> {
  const shared = "so all players share the limits of one address.";
  if (forwarded && proxyTrusted) {
    yield fine("The proxy names each player's address, and is believed.");
  } else if (forwarded) {
    yield warning(
      `Snakepit does not trust the proxy, ${shared}`,
      "Start it with --trust-proxy, followed by the proxy's address if that is on another machine.",
    );
  } else if (origin.startsWith("https:")) {
    yield warning(
      `The proxy does not name the player's address, ${shared}`,
      "Have it set X-Forwarded-For, and start Snakepit with --trust-proxy.",
    );
  }
}

async function* checkSocketUrl(socketUrl: string, origin: string): AsyncGenerator<Finding> {
  const url = URL.canParse(socketUrl, origin) ? new URL(socketUrl, origin) : null;
  const allowed = origin.startsWith("https:") ? /^(https|wss):$/ : /^(http|ws)s?:$/;
  if (url && allowed.test(url.protocol) && !url.hash) {
    yield* checkSocket(url, origin);
  } else {
    yield fault(
      `Wrong scheme: a browser at ${origin} will not open a socket to ${socketUrl}.`,
      "Give --node-url an https:// address.",
    );
  }
}

/** Checks each step that a player's browser would take. It creates no room, so it needs no password. */
export async function* examine(address: URL): AsyncGenerator<Finding> {
  const deployment = await contact(address);
  if ("verdict" in deployment) {
    yield deployment;
    return;
  }
  const root = deployment.origin + deployment.path;
  const publicUrl = deployment.publicUrl ?? root;
  yield fine(`Snakepit answers at ${root}.`);
  yield await checkPage(root);
  yield checkPublicUrl(root, publicUrl);
  yield* checkForwarding(deployment);
  // A wrong public URL would send the socket astray, and hide what else is wrong here.
  yield* checkSocketUrl(
    publicUrl === root ? deployment.socketUrl : `${root}/api/checkup/socket`,
    deployment.origin,
  );
}
