import { render } from "preact";
import { learnKeyLabels } from "./input/key-labels.ts";
import { followTheme } from "./platform/appearance.ts";
import { unlockSoundOnGesture } from "./platform/sounds.ts";
import { App } from "./screens/app.tsx";

followTheme();
unlockSoundOnGesture();
void learnKeyLabels();
render(<App />, document.getElementById("app") as HTMLElement);
