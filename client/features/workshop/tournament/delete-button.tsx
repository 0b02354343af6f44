import type { JSX } from "preact";
import { router } from "../../../platform/router.ts";
import { ConfirmButton } from "../../../ui/buttons.tsx";
import { Problem } from "../../../ui/lazy.tsx";
import { t } from "../../../words/t.ts";
import { deleteTournament } from "./api.ts";
import { useAction } from "./parts.tsx";

export function DeleteButton({ code }: { code: string }): JSX.Element {
  const { problem, attempt } = useAction();
  return (
    <>
      <ConfirmButton
        label={t("Delete")}
        heading={t("Delete this tournament?")}
        question={t("Its table and games go for good. Everyone keeps their own programs.")}
        answer={t("Yes, delete it")}
        onConfirm={() => attempt(() => deleteTournament(code).then(() => router.replace("/workshop")))}
      />
      <Problem error={problem} />
    </>
  );
}
