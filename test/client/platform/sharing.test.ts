import { expect, test } from "vitest";
import { sharedAddresses } from "../../../client/platform/sharing.ts";

const [local, lan, vpn] = ["localhost", "192.168.1.20", "26.1.2.3"].map((host) => `http://${host}:3000`);
const publicUrl = "https://pit.example";

test.each([
  [{}, local, [`computer ${local}`]],
  [{ lanUrl: lan, otherLanUrls: [vpn] }, local, [`network ${lan}`, `network ${vpn}`]],
  [{}, lan, [`network ${lan}`]],
  [{}, "http://attic.local", ["network http://attic.local"]],
  [{}, "http://10.example.org", ["anyone http://10.example.org"]],
  [{ publicUrl, lanUrl: lan }, local, [`anyone ${publicUrl}`]],
  [{ publicUrl, lanUrl: lan, tunnel: "open" }, local, [`anyone ${publicUrl}`, `network ${lan}`]],
  [{ publicUrl, tunnel: "open" }, lan, [`anyone ${publicUrl}`, `network ${lan}`]],
  [{ publicUrl, tunnel: "open" }, publicUrl, [`anyone ${publicUrl}`]],
])("with %j, a page at %s offers %j", (site, page, offers) => {
  expect(sharedAddresses(site, page).map(({ reach, root }) => `${reach} ${root}`)).toEqual(offers);
});
