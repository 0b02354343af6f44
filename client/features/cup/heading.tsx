import type { JSX } from "preact";
import { takeFocus } from "../../ui/hooks.ts";

/** A stage's heading. It takes the focus so that no button has it, for a stray Space or Enter to press. */
export function StageHeading({ children }: { children: string }): JSX.Element {
  return (
    <h1 tabIndex={-1} ref={takeFocus}>
      {children}
    </h1>
  );
}
