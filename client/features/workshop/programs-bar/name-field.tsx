import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { KEPT_LIMITS } from "../../../../shared/features/workshop/kept.ts";
import { saveOnRemoval } from "../../../ui/hooks.ts";

interface NameFieldProps {
  label: string;
  name: string;
  placeholder?: string;
  onRename(name: string): void;
}

/** It renames with Enter, or when it is left. Escape puts the name back. */
export function NameField({ label, name, placeholder, onRename }: NameFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const finish = ({ value }: HTMLInputElement): void => {
    if (value !== name) onRename(value);
    setTyped(null);
  };
  return (
    <input
      ref={saveOnRemoval}
      class="name-field"
      dir="auto"
      aria-label={label}
      placeholder={placeholder}
      maxLength={KEPT_LIMITS.nameLength}
      value={typed ?? name}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onBlur={(event) => finish(event.currentTarget)}
      onKeyDown={({ key, isComposing, currentTarget }) => {
        if (key === "Enter" && !isComposing) finish(currentTarget);
        if (key !== "Escape") return;
        currentTarget.value = name;
        setTyped(null);
      }}
    />
  );
}
