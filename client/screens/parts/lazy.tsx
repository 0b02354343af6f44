import type { FunctionComponent, JSX } from "preact";
import { useLoaded } from "./hooks.ts";

/** A screen that is fetched when it is first shown. This keeps rarely used screens out of the first load. */
export function lazy<Props extends object>(
  name: string,
  load: () => Promise<FunctionComponent<Props>>,
): (props: Props) => JSX.Element | null {
  return function Lazy(props) {
    const { value: Screen, error } = useLoaded(load);
    if (error)
      return (
        <p class="card problem" role="alert">
          The {name} could not be loaded. Reload the page and try again.
        </p>
      );
    return Screen ? <Screen {...props} /> : null;
  };
}
