// Screens that most visits never open, so they are not part of the first load.
import type { FunctionComponent, JSX } from "preact";
import { useLoaded } from "./hooks.ts";

function lazy<Props extends object>(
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

export const LazyEditor = lazy("editor", async () => (await import("../../editor/editor.tsx")).Editor);
export const LazyScores = lazy("scores", async () => (await import("../../scores/scores.tsx")).Scores);
export const LazyReplay = lazy(
  "replay viewer",
  async () => (await import("../../replay/replay-screen.tsx")).ReplayScreen,
);
