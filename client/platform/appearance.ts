import { preferences } from "./preferences.ts";

export type ThemeName = "light" | "dark" | "retro";

const prefersLight = matchMedia("(prefers-color-scheme: light)");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

export const reducedMotion = (): boolean => prefersStillness.matches;
export const hasTouch = (): boolean => matchMedia("(pointer: coarse)").matches;

export function currentTheme(): ThemeName {
  const { theme } = preferences.current;
  return theme !== "auto" ? theme : prefersLight.matches ? "light" : "dark";
}

export function followTheme(): void {
  prefersLight.addEventListener("change", () => preferences.notify());
  const apply = (): void => document.documentElement.setAttribute("data-theme", currentTheme());
  preferences.subscribe(apply);
  apply();
}
