import type { JSX } from "preact";
import { t } from "../../words/t.ts";

export function Workshop(): JSX.Element {
  return <h1>{t("Workshop")}</h1>;
}
