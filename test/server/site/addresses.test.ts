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
