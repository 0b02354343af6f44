import type { JSX } from "preact";
import { router } from "../../platform/router.ts";

export function HomeButton(): JSX.Element {
  return (
    <button type="button" onClick={() => router.go("/")}>
      Home
    </button>
  );
}
