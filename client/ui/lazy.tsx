import type { FunctionComponent, JSX } from "preact";
import { showFailure } from "../compatibility/failure-notice.ts";
import { t, tError } from "../words/t.ts";
import { useLoaded } from "./hooks.ts";

export interface Lazy<Props> {
  (props: Props): JSX.Element | null;
  /** Fetches the screen ahead. It then shows without a gap, and so can take over the focus. */
  fetch(): Promise<unknown>;
}

type Load<Props> = () => Promise<FunctionComponent<Props>>;

/** A screen that is fetched when it is first shown, which keeps it out of the first load. */
export function lazy<Props extends object>(load: Load<Props>, tellsOfFailure = true): Lazy<Props> {
  let Screen: FunctionComponent<Props> | null = null;
  const fetch = async (): Promise<unknown> => {
    Screen = await load();
    return Screen;
  };
  function Placeholder(props: Props): JSX.Element | null {
    const { error } = useLoaded(fetch);
    if (Screen) return <Screen {...props} />;
    return error && tellsOfFailure ? (
      <p class="card problem" ref={showFailure}>
        {t("This part of the game could not be loaded. Reload the page and try again.")}
      </p>
    ) : null;
  }
  return Object.assign(Placeholder, { fetch });
}

/** As `lazy`, for a part that a player can do without: if it cannot be fetched, it shows nothing. */
export const lazyExtra = <Props extends object>(load: Load<Props>): Lazy<Props> => lazy(load, false);

/** Stays in the page while there is no error, so that a screen reader says one as it comes. */
export function Problem({ error }: { error: Error | undefined }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {error && tError(error)}
    </p>
  );
}
