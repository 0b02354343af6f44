import type { JSX } from "preact";
import { router } from "../platform/router.ts";
import { t } from "../words/t.ts";

export function HomeButton(): JSX.Element {
  return (
    <button type="button" onClick={() => router.go("/")}>
      {t("Home")}
    </button>
  );
}
