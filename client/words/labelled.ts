import { t } from "./t.ts";

/** Such as "Arena: Ann wins". Languages differ in their colon, and in the space around it. */
export const labelled = (label: string, text: string): string => t("{label}: {text}", { label, text });
