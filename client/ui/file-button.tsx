import type { JSX } from "preact";
import "./file-button.css";

export function FileButton({
  children,
  onFile,
}: {
  children: string;
  onFile(file: File): void;
}): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // An input that still held the file would not report the same file being picked again.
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
