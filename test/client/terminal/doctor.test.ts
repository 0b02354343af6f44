import { execFile } from "node:child_process";
import { test } from "vitest";
import { describeWithNginx } from "../../support/nginx.ts";
import { freePort } from "../../support/ports.ts";
import { behindNginx } from "../../support/proxied.ts";

/** What `snakepit doctor` starts. */
const DOCTOR = "dist/node-client/terminal/doctor.js";

/** The exit code, and each fault or warning with its fix on one line. */
function doctor(url, certificate = "") {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: certificate };
  return new Promise((resolve) => {
    execFile(process.execPath, [DOCTOR, url], { env, timeout: 50_000 }, (error, stdout, stderr) => {
      const lines = (stdout + stderr).replaceAll(/\n +Fix/g, " Fix").split("\n");
      resolve([error ? error.code : 0, ...lines.filter((line) => !/^(ok|Friends|$)/.test(line))]);
    });
  });
}

const NO_UPGRADE = { "proxy_set_header Upgrade $http_upgrade;": "" };
const CUTS_PATH = { ":3000;": ":3000/;" };
const AT_ROOT = () => ({ basePath: "", publicUrl: undefined });

test("an address where nothing listens is unreachable, and a mistyped one is no address", async ({
  expect,
}) => {
  expect(await doctor(`127.0.0.1:${await freePort()}`)).toEqual([
    1,
    expect.stringMatching(/Unreachable.*ECONNREFUSED.*Fix.*firewall/),
  ]);
  expect(await doctor("ftp://127.0.0.1")).toEqual([1, expect.stringContaining("not a web address")]);
});

describeWithNginx.concurrent("behind nginx", () => {
  test("the documented configuration passes, by a room's link and despite a password", async (context) => {
    const { root, certificate } = await behindNginx(context, { flags: () => ({ roomPassword: "sesame" }) });
    context.expect(await doctor(`${root}/r/K7M2QX`, certificate)).toEqual([0]);
  });

  test.for([
    [
      "no Upgrade header",
      { mistakes: NO_UPGRADE },
      [/Missing upgrade headers.*Fix.*proxy_set_header Upgrade/],
    ],
    // Under the server's 5 s between pings, but long enough for a slow answer to a plain request.
    ["a short idle timeout", { mistakes: { "60s": "4s" } }, [/cuts idle sockets.*Fix.*proxy_read_timeout/]],
    ["a proxy that cuts the path", { mistakes: CUTS_PATH }, [/Wrong base path.*Fix.*proxy_pass/]],
    ["no --base-path", { flags: AT_ROOT }, [/Wrong base path.*Fix.*--base-path \/snake /]],
    [
      "both of those",
      { mistakes: CUTS_PATH, flags: AT_ROOT },
      [/Wrong base path.*Fix.*--base-path \/snake /],
    ],
    [
      "a public URL with the wrong scheme",
      { mistakes: NO_UPGRADE, flags: (port) => ({ publicUrl: `http://127.0.0.1:${port}` }) },
      [/Wrong scheme in the public URL.*Fix.*--public-url https:/, /Missing upgrade/],
    ],
    [
      "another public URL, and no --trust-proxy",
      { mistakes: NO_UPGRADE, flags: (port) => ({ publicUrl: `https://localhost:${port}`, trustProxy: [] }) },
      [/Wrong public URL.*Fix.*--public-url https:\/\/127/, /warning.*Fix.*--trust-proxy/, /Missing upgrade/],
    ],
    [
      "a node URL without HTTPS",
      { flags: (port) => ({ nodeUrl: `http://127.0.0.1:${port}` }) },
      [/Wrong scheme.*Fix.*--node-url/],
    ],
    [
      "no headers about the visitor",
      {
        mistakes: { "proxy_set_header Host": "#", "proxy_set_header X-Forwarded-For": "#" },
        flags: () => ({ publicUrl: undefined }),
      },
      [/warning.*Fix.*X-Forwarded-For/, /rewrites Host.*Fix.*--public-url/],
    ],
    [
      "a rule that takes the scripts",
      { mistakes: { ...NO_UPGRADE, "location ^~ /snake/ {": "location ~ \\.js$ {} location /snake/ {" } },
      [/script does not load.*Fix.*\^~/, /Missing upgrade/],
    ],
  ])("it names %s, with the fix", async ([, setup, findings], context) => {
    const { expect } = context;
    const { root, certificate } = await behindNginx(context, setup);
    expect(await doctor(root, certificate)).toEqual([
      1,
      ...findings.map((text) => expect.stringMatching(text)),
    ]);
  });

  test("it tells a wrong address from a bad certificate and from a server that is down", async (context) => {
    const { expect } = context;
    const { root, server, certificate } = await behindNginx(context);
    const finds = async (text, ...args) =>
      expect(await doctor(...args)).toEqual([1, expect.stringMatching(text)]);
    await finds(/Untrusted certificate.*Fix/, root);
    await finds(/Wrong scheme.*only HTTPS/, root.replace("https", "http"));
    await finds(/Wrong scheme.*not speak HTTPS/, server.addresses.local.replace("http", "https"));
    await finds(/Wrong base path.*ends in \/snake\//, server.addresses.local);
    await finds(/other than Snakepit.*Fix.*base path/, `${root}s`, certificate);
    await server.stop();
    await finds(/Unreachable: a proxy answers.*502.*Fix/, root, certificate);
  });
});
