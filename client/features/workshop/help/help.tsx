import type { JSX } from "preact";
import type { PanelProps } from "../workbench.ts";

export function Help({ workbench }: PanelProps): JSX.Element {
  return <code>{workbench.language}</code>;
}
