import { lazy } from "../../ui/lazy.tsx";

const cup = (): Promise<typeof import("./cup.ts")> => import("./cup.ts");

export const LazyCup = lazy(async () => (await cup()).CupScreen);
export const LazyCupDialog = lazy(async () => (await cup()).CupDialog);
