import { expect, test } from "vitest";
import { addressesOf } from "../../../server/site/addresses.ts";

const ipv4 = (address, internal = false) => [{ family: "IPv4", address, internal }];
const interfaces = {
  lo: ipv4("127.0.0.1", true),
  docker0: ipv4("172.17.0.1"),
  eth1: ipv4("169.254.3.3"),
  wlan0: ipv4("192.168.1.20"),
};

test.each([
  ["::", { local: "http://localhost:80", lan: ["http://192.168.1.20:80", "http://172.17.0.1:80"] }],
  ["192.168.1.20", { local: "http://192.168.1.20:80", lan: ["http://192.168.1.20:80"] }],
  ["127.0.0.1", { local: "http://127.0.0.1:80", lan: [] }],
  ["::1", { local: "http://[::1]:80", lan: [] }],
])("listening on %s, friends are pointed at a real network first", (address, expected) => {
  expect(addressesOf({ address, port: 80 }, interfaces)).toEqual(expected);
});

const adapter = (address, mac, netmask = "255.255.255.0") => [{ ...ipv4(address)[0], mac, netmask }];

test.each([
  ["ProtonVPN", adapter("10.2.0.2", "a4:00:00:00:00:01")],
  ["NordLynx", adapter("10.5.0.2", "a4:00:00:00:00:01")],
  ["Radmin VPN", adapter("26.1.2.3", "02:50:11:22:33:44")],
  ["Ethernet 2", adapter("192.168.99.1", "0a:00:27:00:00:0c")],
  ["Ethernet 3", adapter("192.168.56.1", "a4:00:00:00:00:01")],
  ["office", adapter("10.8.0.2", "00:00:00:00:00:00")],
  ["LAN-Verbindung", adapter("10.8.0.2", "a4:00:00:00:00:01", "255.255.255.255")],
  ["Ethernet 4", adapter("25.1.2.3", "a4:00:00:00:00:01")],
])("%s comes after the Wi-Fi, and stays on offer", (name, other) => {
  const listed = { [name]: other, "Wi-Fi": adapter("10.0.0.7", "3c:22:fb:00:00:01") };
  const { lan } = addressesOf({ address: "::", port: 80 }, listed);
  expect(lan).toEqual(["http://10.0.0.7:80", `http://${other[0].address}:80`]);
});
