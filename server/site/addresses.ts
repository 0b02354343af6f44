import type { AddressInfo } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

export interface Addresses {
  local: string;
  /** Where others on the network reach this server, the likeliest first. */
  lan: string[];
}

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** Containers, virtual machines and VPNs have addresses that a friend's phone cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|podman|cni|tun|utun|tap|wg|tailscale|zt)|virtual|vmware/i;

export function isLoopback(address: string): boolean {
  return /^(::ffff:)?127\./.test(address) || address === "::1";
}

function lanHosts(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => address);
}

export function addressesOf(
  { address, port }: AddressInfo,
  interfaces: Interfaces = networkInterfaces(),
): Addresses {
  const url = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (address === "::" || address === "0.0.0.0")
    return { local: url("localhost"), lan: lanHosts(interfaces).map(url) };
  return { local: url(address), lan: isLoopback(address) ? [] : [url(address)] };
}

/** Every origin under which a page may have come straight from this machine. */
export function ownOrigins(port: number): string[] {
  const hosts = ["localhost", "127.0.0.1", "[::1]", ...lanHosts(networkInterfaces())];
  return hosts.map((host) => new URL(`http://${host}:${port}`).origin);
}
