import type { ComponentChildren, JSX } from "preact";
import { router, siteUrl } from "../platform/router.ts";
import { t } from "../words/t.ts";

export function HomeButton(): JSX.Element {
  return (
    <button type="button" onClick={() => router.go("/")}>
      {t("Home")}
    </button>
  );
}

interface SiteLinkProps {
  to: string;
  /** Set this for links inside a room, where leaving the page would give up the seat. */
  newTab?: boolean;
  label?: string;
  children: ComponentChildren;
}

export function SiteLink({ to, newTab = false, label, children }: SiteLinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (newTab || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    router.go(to);
  };
  return (
    <a href={siteUrl(to)} target={newTab ? "_blank" : undefined} aria-label={label} onClick={follow}>
      {children}
    </a>
  );
}
