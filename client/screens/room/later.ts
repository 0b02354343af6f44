import { lazy } from "../parts/lazy.tsx";

const panels = (): Promise<typeof import("./panels.ts")> => import("./panels.ts");

export const LazyPanelDialog = lazy("dialog", async () => (await panels()).PanelDialog);
export const LazyChat = lazy("chat", async () => (await panels()).Chat);
export const LazyInvite = lazy("invitation", async () => (await panels()).Invite);
export const LazyLobby = lazy("lobby", async () => (await import("../lobby/any-lobby.tsx")).AnyLobby);
export const LazyController = lazy(
  "controller",
  async () => (await import("../game/controller.tsx")).Controller,
);
