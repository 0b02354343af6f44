import { lazy } from "../parts/lazy.tsx";

const panels = (): Promise<typeof import("./panels.ts")> => import("./panels.ts");

export const LazyPanelDialog = lazy("dialog", async () => (await panels()).PanelDialog);
export const LazyChat = lazy("chat", async () => (await panels()).Chat);
export const LazyInvite = lazy("invitation", async () => (await panels()).Invite);
