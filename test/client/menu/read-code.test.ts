import { expect, test } from "vitest";
import { readCode } from "../../../client/menu/read-code.ts";
import { messageId } from "../../../shared/words.ts";

const SECRET = "0123456789abcdef".repeat(2);

test.each(["Dizzy Viper", "へび&=#+%🐍", ""])("a /carry link with the name %j is read only whole", (name) => {
  const fields = new URLSearchParams({ secret: SECRET, name, check: messageId(`${SECRET} ${name}`) });
  const link = `https://old.example/snake/carry#${fields}`;
  expect(readCode(` ${link}\n`)).toEqual({ secret: SECRET, name });
  for (let length = link.indexOf("#"); length < link.length; length++)
    expect(readCode(link.slice(0, length))).toBeNull();
  expect(readCode(link.replace("0123", "123"))).toBeNull();
});

test("a code is read by itself, or out of its link", () => {
  for (const typed of [
    "\uFEFF4K7M-Q2XW\r\n",
    "http://10.0.0.2:3000/link#4K7M-Q2XW",
    "a.test/link/?x=1#4K7M-Q2XW",
  ])
    expect(readCode(typed)).toEqual({ code: "4K7M-Q2XW" });
  for (const typed of [" ", "http://a.test/link", "http://a.test/link#"]) expect(readCode(typed)).toBeNull();
});
