import { msg } from "../../../shared/words.ts";
import { router } from "../../platform/router.ts";
import { hostRoom } from "../../room/entering.ts";
import type { Feature } from "../../room/feature.tsx";
import { lazy } from "../../ui/lazy.tsx";
import type { EditorProps } from "./editor.tsx";

const Editor = lazy(async () => (await import("./editor.tsx")).Editor);

const NEW_ROOM_USES: EditorProps["uses"] = {
  [msg("Try it now")]: (map, seats) => hostRoom({ settings: { map, ...seats } }),
  [msg("Use in a room")]: (map, seats) => hostRoom({ settings: { map, ...seats, autoStart: false } }),
};

export const editor: Feature = {
  pages: {
    editor: {
      title: msg("Map editor"),
      Page: () => <Editor uses={NEW_ROOM_USES} onClose={() => router.go("/")} />,
    },
  },
  homeLink: { icon: "pencil", label: msg("Draw a map"), path: "/editor" },
  loadMaps: async () => (await import("./saved-maps.ts")).loadMaps(),
  MapEditor: ({ onUse, onClose }) => <Editor uses={{ [msg("Use in this room")]: onUse }} onClose={onClose} />,
};
