import { readFile } from "node:fs/promises";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import escapeHtml from "escape-html";
import type { FastifyInstance, FastifyReply } from "fastify";
import { Refusal } from "../../shared/refusal.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import type { Directory } from "../cluster/directory.ts";
import type { RoomState } from "../rooms/saved.ts";
import type { Site } from "../site/site.ts";
import type { RouteParts } from "./parts.ts";

/** What a chat app shows for a link. */
type Preview = [title: string, description: string];

/** An address at which the page is served. */
export interface Page {
  path: string;
  preview?: Preview;
}

const CORE_PAGES: Page[] = ["/editor", "/replay", "/replay/:id", "/me", "/link"].map((path) => ({ path }));

/** From `client/public`. A home screen keeps their addresses, so their names carry no hash. */
const HOME_SCREEN_FILES = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];

const SITE_PREVIEW: Preview = [
  "Snakepit",
  "Snake with friends, in the browser. Open the link and press Play.",
];

function previewOf({ name, code, preset }: RoomState): Preview {
  return [`Join ${name} · room ${code}`, `Snakepit, ${PRESETS[preset].name}: ${PRESETS[preset].summary}`];
}

function previewTags(preview: Preview): string {
  const [title, description] = preview.map(escapeHtml);
  return `<title>${title}</title>
    <meta name="description" content="${description}">
    <meta property="og:site_name" content="Snakepit">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">`;
}

interface PageParts extends RouteParts {
  directory: Directory;
  site: Site;
  pages: Page[];
}

export function addPageRoutes(app: FastifyInstance, parts: PageParts, clientFolder: string): void {
  const { directory, site, guards, names, pages } = parts;
  const classroomTag = names.isClassroom ? '<meta name="snakepit-classroom">' : "";

  // Asset names carry a hash of their contents.
  app.register(fastifyStatic, {
    root: join(clientFolder, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "365d",
  });

  for (const name of HOME_SCREEN_FILES)
    app.get(`/${name}`, (_, reply) => reply.sendFile(name, clientFolder, { immutable: false, maxAge: "1d" }));

  async function sendPage(reply: FastifyReply, preview = SITE_PREVIEW): Promise<FastifyReply> {
    const page = await readFile(join(clientFolder, "index.html"), "utf8");
    // A function, because a replacement string gives "$" in a room's name a meaning.
    const html = page
      .replace(/<title>.*?<\/title>/, () => previewTags(preview))
      .replace('<base href="/">', `<base href="${site.basePath}/">${classroomTag}`);
    return reply.header("cache-control", "no-cache").type("text/html; charset=utf-8").send(html);
  }

  app.get("/", ({ url }, reply) => {
    const [path, query = ""] = url.split(/(?=\?)/);
    return path === site.basePath ? reply.redirect(`${path}/${query}`, 308) : sendPage(reply);
  });

  for (const { path, preview } of [...CORE_PAGES, ...pages])
    app.get(path, (_, reply) => sendPage(reply, preview));

  app.get<{ Params: { code: string } }>("/r/:code", async ({ params: { code }, address }, reply) => {
    // If the look-up is refused, the page is sent without a preview, and then shows the reason itself.
    const room = await guards
      .lookUp(address, code, () => directory.peek(code))
      .catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)));
    return sendPage(reply, room && previewOf(room));
  });

  // A person who mistypes an address gets the page, which has a way home. A program gets the usual error.
  app.get<{ Params: { "*": string } }>("/*", ({ headers, params }, reply) =>
    headers.accept?.includes("text/html") && !/^(api|admin)\b/.test(params["*"])
      ? sendPage(reply.code(404))
      : reply.callNotFound(),
  );
}
