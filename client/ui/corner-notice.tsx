import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import "./corner-notice.css";

/** Holds every notice, one under another. */
const corner = Object.assign(document.createElement("div"), { className: "corner-notices" });
// A click must leave the focus where it is, or the next Space or Enter would press the button again.
corner.addEventListener("mousedown", (event) => event.preventDefault());

/** Nothing outside an open dialog can be pressed, so the corner moves into the one on top. */
function keepOnTop(): void {
  const parent = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (corner.parentNode !== parent) parent.append(corner);
}

const dialogWatch = new MutationObserver(keepOnTop);

/** A card at the edge of whatever is on the screen. It takes no focus, and a match goes on beside it. */
export function CornerNotice({ label, children }: { label: string; children: ComponentChildren }): null {
  const [holder] = useState(() => document.createElement("div"));
  useLayoutEffect(() => {
    corner.append(holder);
    keepOnTop();
    dialogWatch.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    return () => {
      render(null, holder);
      holder.remove();
      if (corner.hasChildNodes()) return;
      dialogWatch.disconnect();
      corner.remove();
    };
  }, [holder]);
  useLayoutEffect(() => {
    render(
      <section class="card stack tight" aria-label={label} aria-live="polite">
        {children}
      </section>,
      holder,
    );
  });
  return null;
}
