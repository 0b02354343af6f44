import type { JSX } from "preact";
import { passwordQuestion } from "../room/password.ts";
import { Dialog } from "../ui/dialog.tsx";
import { t } from "../words/t.ts";

export function PasswordDialog(): JSX.Element | null {
  const question = passwordQuestion.value;
  if (!question) return null;
  return (
    <Dialog label={t("This server has a password")} onClose={() => question.answer(null)}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          question.answer(String(new FormData(event.currentTarget).get("password")));
        }}
      >
        <p class="quiet">{t("It is needed to create a room. Joining one by its link needs none.")}</p>
        <label class="labelled">
          <span>{t("Password")}</span>
          <input name="password" type="password" autocomplete="current-password" required autofocus />
        </label>
        <p class="problem" role="alert">
          {question.again && t("That is not the password.")}
        </p>
        <button type="submit" class="primary">
          {t("Continue")}
        </button>
      </form>
    </Dialog>
  );
}
