import { expect, test } from "vitest";
import { PHONE } from "../support/browser.ts";
import { describeInBrowser, memberNamed, press, setUpSite, until } from "../support/pages.ts";
import { showsBriefly } from "../support/passing-words.ts";

const PASSWORD = "pässwörd 密码";

describeInBrowser("a server with an admin", () => {
  const site = setUpSite([], { adminPassword: PASSWORD });
  const lobby = () => site.createRoom({ name: "Den", settings: { autoStart: false } });

  async function signIn() {
    const page = await site.open("/admin");
    await page.getByLabel("Admin password").fill(PASSWORD);
    await press(page, "Sign in");
    return page;
  }

  test("a player reports someone who has left, and the admin reads the chat and bans them", async () => {
    const room = await lobby();
    const ann = await site.join(room, "Ann");
    const troll = await site.join(room, "Troll");
    await troll.getByLabel("Message", { exact: true }).fill("<b>you stink</b>");
    await press(troll, "Send");
    await ann.getByText("you stink").waitFor();
    await press(troll, "Leave the room");
    await ann.getByText("has left", { exact: true }).waitFor();
    await press(ann, "Report Troll");
    await ann.getByLabel("What happened").fill("Rude");
    await showsBriefly(ann, "Your report has gone", "body", () => press(ann, "Send the report"));

    const admin = await signIn();
    await admin.getByText("Recent chat: 1 line").click();
    await admin.getByText("<b>you stink</b>").waitFor();
    await press(admin, "Ban Troll, as reported");
    await press(admin, "Ban");
    await admin.getByRole("heading", { name: "1 ban" }).waitFor();
    await press(admin, "Remove a name");
    await admin.getByRole("textbox", { name: "Name", exact: true }).fill("Troll");
    await press(admin, "Remove the name");
    await ann.getByRole("log").getByText("(name hidden)").waitFor();
    expect(await ann.content()).not.toContain("Troll");
    await troll.goto(`${site.base}/r/${room.code}`);
    await troll.getByText("You are banned from this server for 60 minutes more.").waitFor();
    await press(troll, "Home");
    await press(troll, "Play");
    await troll.getByText("You are banned from this server for 60 minutes more.").waitFor();
    expect(troll.url()).toBe(`${site.base}/`);
    expect(room.members.all.map(({ name }) => name)).toEqual(["Ann"]);
  });

  test("the admin watches a locked room, announces a restart, and closes the room", async () => {
    const room = await lobby();
    const ann = await site.join(room, "Ann");
    await ann.getByLabel("Lock the room").click();
    await until(() => room.setup.locked).toBe(true);
    const admin = await site.open("/admin");
    await admin.getByLabel("Admin password").fill("a guess");
    await press(admin, "Sign in");
    await admin.getByText("That is not the admin password.").waitFor();
    await admin.getByLabel("Admin password").fill(PASSWORD);
    await press(admin, "Sign in");
    await press(admin, "Watch Den");
    await until(() => room.members.all.map(({ role }) => role)).toEqual(["player", "spectator"]);
    await admin.goBack();

    await press(admin, "Announce a restart");
    await press(admin, "Announce");
    await ann
      .getByRole("log")
      .getByText(/The server restarts in 5\sminutes, at \d/)
      .waitFor();
    await press(admin, "Close Den");
    await press(admin, "Close the room");
    await ann.getByText("Whoever runs this server has closed the room.").waitFor();
  });

  test("a host lets someone back in whom they had removed", async () => {
    const room = await lobby();
    const ann = await site.join(room, "Ann");
    const bo = await site.join(room, "Bo");
    await press(ann, "Kick Bo");
    await bo.getByRole("heading", { name: "You cannot play in this room" }).waitFor();
    await bo.goto(`${site.base}/r/${room.code}`);
    await bo.getByText("The host removed you.").waitFor();
    await press(ann, "Let back in Bo");
    await until(() => room.describe().kicked).toEqual([]);
    await bo.reload();
    await press(bo, "Play");
    await until(() => memberNamed(room, "Bo")?.role).toBe("player");
  });
});

describeInBrowser("a classroom", () => {
  const site = setUpSite([], { classroom: true, adminPassword: PASSWORD });

  test("has nowhere to type but the room code, and pupils talk in set phrases", async () => {
    const page = await site.open("/", PHONE);
    const name = await page.getByLabel("Your name").filter({ hasText: /\w \w/ }).textContent();
    expect(await page.getByRole("textbox").count()).toBe(1);
    expect(await page.getByText("public").count()).toBe(0);
    await press(page, "Create a room");
    await until(() => site.roomOf(page)?.members.all[0]?.name).toBe(name);
    await site.joinWithoutPage(site.roomOf(page), "Anything");
    await press(page, "Chat");
    await press(page, "Good luck!");
    await page.getByRole("log").getByText("Good luck!").waitFor();
    expect(await page.getByRole("textbox", { name: "Message" }).count()).toBe(0);

    const teacher = await site.open("/admin");
    await teacher.getByLabel("Admin password").fill(PASSWORD);
    await press(teacher, "Sign in");
    await press(teacher, `Watch ${name}’s pit`);
    await press(teacher, `Label for ${name}`);
    await teacher.getByRole("textbox", { name: `Label for ${name}` }).fill("<i>Ann</i>");
    await teacher.keyboard.press("Enter");
    await teacher.getByRole("listitem").filter({ hasText: name }).getByText("<i>Ann</i>").waitFor();
    expect(await page.content()).not.toContain("Ann");
  });
});
