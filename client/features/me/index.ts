// A player's own page: their devices, the ways to add one, and what the server keeps of them.
import { msg } from "../../../shared/words.ts";
import type { Feature } from "../../room/feature.tsx";
import { lazy, lazyExtra } from "../../ui/lazy.tsx";

const MePage = lazy(async () => (await import("./me-page.tsx")).MePage);
const LinkPage = lazy(async () => (await import("./link-page.tsx")).LinkPage);

export const me: Feature = {
  pages: {
    me: { title: msg("Your page"), Page: MePage },
    link: { Page: LinkPage },
    carry: { Page: LinkPage },
  },
  homeLink: { icon: "link", label: msg("Your page"), path: "/me" },
  LookPicker: lazyExtra(async () => (await import("./me-page.tsx")).MeLink),
};
