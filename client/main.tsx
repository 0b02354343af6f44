// These two act as they load, and must do so before any other file runs.
import "./compatibility/failure-notice.ts";
import "./compatibility/polyfills.ts";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { surviveTranslation } from "./compatibility/translation.ts";
import { learnKeyLabels } from "./input/key-labels.ts";
import { followTheme } from "./platform/appearance.ts";
import { followLanguage, translateNotices } from "./platform/language.ts";
import { followPlayer } from "./platform/player.ts";
import { dropStaleEntries } from "./platform/router.ts";
import { unlockSoundOnGesture } from "./sound/speaker.ts";

dropStaleEntries();
followTheme();
unlockSoundOnGesture();
void learnKeyLabels();
addEventListener("gamepadconnected", () => void import("./app/pad-routing.ts"));
const root = document.getElementById("app") as HTMLElement;
surviveTranslation(root);
void Promise.all([followLanguage(), followPlayer()]).then(() => {
  translateNotices();
  render(<App />, root);
});
