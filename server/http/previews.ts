// What a chat app shows for a link. It says only what the link's own page shows to anyone who has it.
import escapeHtml from "escape-html";
import type { FastifyRequest } from "fastify";
import { PRESETS, type PresetId } from "../../shared/rules/presets.ts";
import { hostHeaderOf } from "../guards/visitor.ts";
import type { RoomState } from "../rooms/saved.ts";
import type { Site } from "../site/site.ts";

export interface Preview {
  title: string;
  description: string;
  /** A file in `client/public/previews`. No picture has a name or a code in it, so all can be public and cached. */
  picture: PresetId | "snakepit" | "cup" | "daily" | "club";
}

/** In pixels. It is the size that chats show largest. */
export const PICTURE_SIZE = { width: 1200, height: 630 };

export const SITE_PREVIEW: Preview = {
  title: "Snakepit",
  description: "Snake with friends, in the browser. Open the link and press Play.",
  picture: "snakepit",
};

/** A date in milliseconds since 1970, by UTC. */
export const longDate = (ms: number): string =>
  new Date(ms).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

/**
 * A chat keeps a preview, and may show it to people who never open the link, so it tells nothing of who is in a room.
 * `directed` is what a feature that runs the room says of it.
 */
export function previewOfRoom(
  { name, code, preset, locked }: RoomState,
  directed?: Partial<Preview>,
): Preview {
  if (locked)
    return { ...SITE_PREVIEW, title: `${name} · room ${code}`, description: "This room is locked." };
  return {
    title: `Join ${name} · room ${code}`,
    description: `The game is ${PRESETS[preset].name}. ${SITE_PREVIEW.description}`,
    picture: preset,
    ...directed,
  };
}

/**
 * The site's absolute address. Without a public URL it is the one that was asked for. That is the visitor's own claim,
 * so it must be a bare host, and it goes into no answer but theirs, which no cache may reuse.
 */
function rootOf({ raw }: FastifyRequest, site: Site): string | null {
  if (site.publicUrl) return site.publicUrl;
  const scheme = /^https\b/i.test(String(raw.headers["x-forwarded-proto"])) ? "https" : "http";
  const host = hostHeaderOf(raw, site);
  const origin = `${scheme}://${host}`;
  return /^[\w.:[\]-]+$/.test(host) && URL.canParse(origin) ? new URL(origin).origin + site.basePath : null;
}

/** The page's title, with its tags for Open Graph and Twitter's cards. */
export function previewTags(preview: Preview, request: FastifyRequest, site: Site): string {
  const { title, description, picture } = preview;
  const root = rootOf(request, site);
  const properties = {
    "og:type": "website",
    "og:site_name": "Snakepit",
    "og:title": title,
    "og:description": description,
    ...(root && {
      "og:url": root + request.url.slice(request.server.prefix.length),
      "og:image": `${root}/previews/${picture}.png`,
      "og:image:type": "image/png",
      "og:image:width": PICTURE_SIZE.width,
      "og:image:height": PICTURE_SIZE.height,
    }),
  };
  const tags = (key: string, contents: object): string[] =>
    Object.entries(contents).map(
      ([name, text]) => `<meta ${key}="${name}" content="${escapeHtml(String(text))}">`,
    );
  return [
    `<title>${escapeHtml(title)}</title>`,
    ...tags("name", { description, "twitter:card": "summary_large_image" }),
    ...tags("property", properties),
  ].join("\n    ");
}
