import type { JSX } from "preact";

export function FileButton({
  children,
  onFile,
}: {
  children: string;
  onFile(file: File): void;
}): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Or picking the same file again would go unnoticed.
    input.value = "";
    if (file) onFile(file);
  };
  return (
    <label class="file-button">
      {children}
      <input type="file" class="unseen" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
