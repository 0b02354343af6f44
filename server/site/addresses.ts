import type { AddressInfo } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";

export interface Addresses {
  local: string;
  /** Where others on the network reach this server, the likeliest first. */
  lan: string[];
}

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

// Containers, virtual machines and VPNs have addresses that a friend's phone cannot reach. Windows may call such an
// adapter "Ethernet 2", so its name is only one of the signs.
const VIRTUAL_NAME =
  /^(docker|br-|bridge\d|veth|virbr|vmnet|vboxnet|lxc|lxd|podman|cni|tun|utun|tap|wg|zt|ppp|ipsec)|virtual|vmware|vpn|nordlynx|proton|mullvad|wireguard|tailscale|zerotier|hamachi|warp/i;
/** The empty hardware address of a tunnel, and the prefixes of VirtualBox, VMware, Parallels, Hyper-V, Docker, TAP, Radmin and Cisco. */
const VIRTUAL_MAC =
  /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0|00:1c:42:00|00:15:5d|02:42|00:ff|02:50|00:05:9a)/i;
const VIRTUALBOX_NETWORK = "192.168.56.";
/** A network of one address has no neighbours. */
const POINT_TO_POINT = "255.255.255.255";

export function isLoopback(address: string): boolean {
  return /^(::ffff:)?127\./.test(address) || address === "::1";
}

/** How unlikely it is that friends share this adapter's network, from 0 up. */
function doubtAbout(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const signs = [
    VIRTUAL_NAME.test(name),
    VIRTUAL_MAC.test(mac),
    address.startsWith(VIRTUALBOX_NETWORK),
    netmask === POINT_TO_POINT,
  ];
  // A campus may hand out public addresses, so that counts for less than any other sign.
  return 2 * signs.filter(Boolean).length + Number(ipaddr.parse(address).range() !== "private");
}

function lanAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((info) => ({ ...info, name })))
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .sort((a, b) => doubtAbout(a.name, a) - doubtAbout(b.name, b))
    .map(({ address }) => address);
}

export function addressesOf(
  { address, port }: AddressInfo,
  interfaces: Interfaces = networkInterfaces(),
): Addresses {
  const url = (hostname: string): string =>
    `http://${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}`;
  if (address === "::" || address === "0.0.0.0")
    return { local: url("localhost"), lan: lanAddresses(interfaces).map(url) };
  return { local: url(address), lan: isLoopback(address) ? [] : [url(address)] };
}

/** Every origin under which a page may have come straight from this machine. */
export function ownOrigins(port: number): string[] {
  const hostnames = ["localhost", "127.0.0.1", "[::1]", ...lanAddresses(networkInterfaces())];
  return hostnames.map((hostname) => new URL(`http://${hostname}:${port}`).origin);
}
