import { lazy } from "../../ui/lazy.tsx";

const panels = (): Promise<typeof import("./panels.ts")> => import("./panels.ts");

export const LazyPanelDialog = lazy(async () => (await panels()).PanelDialog);
export const LazyChat = lazy(async () => (await panels()).Chat);
export const LazyInvite = lazy(async () => (await panels()).Invite);
