import type { JSX } from "preact";
import { t } from "../words/t.ts";

interface ShareButtonProps {
  /** It is ready before the button is pressed, because a browser shares only straight after a tap. */
  data: ShareData;
  class?: string;
  /** Called when the browser turns the data down after all, as some do with files of certain types. */
  onRefused?(): void;
}

/** Opens the device's own choice of apps. It is absent where the browser has none, as on a page without HTTPS. */
export function ShareButton({ data, class: style, onRefused }: ShareButtonProps): JSX.Element | null {
  if (!navigator.canShare?.(data)) return null;
  const share = (): Promise<void> =>
    navigator.share(data).catch(({ name }: DOMException) => {
      // The player closed the choice, or it is open already.
      if (name !== "AbortError" && name !== "InvalidStateError") onRefused?.();
    });
  return (
    <button type="button" class={style} onClick={share}>
      {t("Share")}
    </button>
  );
}
