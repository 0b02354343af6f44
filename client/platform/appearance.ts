import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { preferences } from "./preferences.ts";

const lightQuery = matchMedia("(prefers-color-scheme: light)");
const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");

const systemIsLight = signal(lightQuery.matches);
lightQuery.addEventListener("change", ({ matches }) => {
  systemIsLight.value = matches;
});

/** The theme that the player chose, or else the one that matches their system. */
export const theme: ReadonlySignal<"light" | "dark" | "retro"> = computed(() => {
  const chosen = preferences.value.theme;
  return chosen !== "auto" ? chosen : systemIsLight.value ? "light" : "dark";
});

export const reducedMotion = (): boolean => reducedMotionQuery.matches;
export const hasTouch = (): boolean => matchMedia("(pointer: coarse)").matches;

/** Keeps the attribute that the style sheets take their colours from equal to the theme. */
export function followTheme(): void {
  theme.subscribe((name) => document.documentElement.setAttribute("data-theme", name));
}
