import { readFile } from "node:fs/promises";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { Refusal } from "../../shared/refusal.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import type { Directory } from "../cluster/directory.ts";
import type { RoomState } from "../rooms/saved.ts";
import type { Site } from "../site/site.ts";
import { RECORD_ID, type RouteParts } from "./parts.ts";
import { longDate, type Preview, previewOfRoom, previewTags, SITE_PREVIEW } from "./previews.ts";

type PageRequest = FastifyRequest<{ Params: Record<string, string> }>;

/** An address at which the page is served. */
export interface Page {
  path: string;
  /** Without one, or if it finds nothing or is refused, a link shows the site's own. It must change nothing. */
  preview?(request: PageRequest): Promise<Preview | undefined>;
}

const CORE_PAGES: Page[] = ["/editor", "/replay", "/me", "/link"].map((path) => ({ path }));

/** From `client/public`. A home screen keeps their addresses, so their names carry no hash. */
const HOME_SCREEN_FILES = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];

interface PageParts extends RouteParts {
  directory: Directory;
  site: Site;
  pages: Page[];
  /** What the feature that runs a room says of it in a preview. */
  previewRoom(room: RoomState): Partial<Preview> | undefined;
}

export function addPageRoutes(app: FastifyInstance, parts: PageParts, clientFolder: string): void {
  const { node, directory, site, guards, names, pages, previewRoom } = parts;
  const classroomTag = names.isClassroom ? '<meta name="snakepit-classroom">' : "";

  // Asset names carry a hash of their contents.
  app.register(fastifyStatic, {
    root: join(clientFolder, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "365d",
  });

  app.register(fastifyStatic, {
    root: join(clientFolder, "previews"),
    prefix: "/previews/",
    decorateReply: false,
    maxAge: "7d",
    // A chat that runs in a browser may show the picture straight from here.
    setHeaders: (reply) => reply.header("cross-origin-resource-policy", "cross-origin"),
  });

  for (const name of HOME_SCREEN_FILES)
    app.get(`/${name}`, (_, reply) => reply.sendFile(name, clientFolder, { immutable: false, maxAge: "1d" }));

  async function sendPage(reply: FastifyReply, preview = SITE_PREVIEW): Promise<FastifyReply> {
    const page = await readFile(join(clientFolder, "index.html"), "utf8");
    // A function, because a replacement string gives "$" in a room's name a meaning.
    const html = page
      .replace(/<title>.*?<\/title>/, () => previewTags(preview, reply.request, site))
      .replace('<base href="/">', `<base href="${site.basePath}/">${classroomTag}`);
    return reply.header("cache-control", "no-cache").type("text/html; charset=utf-8").send(html);
  }

  app.get("/", ({ url }, reply) => {
    const [path, query = ""] = url.split(/(?=\?)/);
    return path === site.basePath ? reply.redirect(`${path}/${query}`, 308) : sendPage(reply);
  });

  const roomPage: Page = {
    path: "/r/:code",
    async preview({ params: { code = "" }, address }) {
      const room = await guards.lookUp(address, code, () => directory.peek(code));
      return room && previewOfRoom(room, previewRoom(room));
    },
  };

  const replayPage: Page = {
    path: "/replay/:id",
    async preview({ params: { id = "" } }) {
      const match = RECORD_ID.test(id) && (await node.store.query("describeReplay", id));
      if (!match) return undefined;
      return {
        title: `Watch a match of ${PRESETS[match.preset].name}`,
        description: `A Snakepit replay from ${longDate(match.endedAt)} (UTC). It plays in the browser.`,
        picture: match.preset,
      };
    },
  };

  for (const { path, preview } of [...CORE_PAGES, roomPage, replayPage, ...pages])
    app.get(path, async (request: PageRequest, reply) => {
      // If the look-up is refused, the page is sent all the same, and then shows the reason itself.
      const found = await preview?.(request).catch((error) =>
        error instanceof Refusal ? undefined : Promise.reject(error),
      );
      return sendPage(reply, found);
    });

  // A person who mistypes an address gets the page, which has a way home. A program gets the usual error.
  app.get<{ Params: { "*": string } }>("/*", ({ headers, params }, reply) =>
    headers.accept?.includes("text/html") && !/^(api|admin)\b/.test(params["*"])
      ? sendPage(reply.code(404))
      : reply.callNotFound(),
  );
}
