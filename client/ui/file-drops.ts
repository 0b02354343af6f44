/** Takes a file that is dropped anywhere on the page, before any field can. Returns a function that stops this. */
export function listenToDrops(onFile: (file: File) => void): () => void {
  const listening = new AbortController();
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file) onFile(file);
  };
  for (const type of ["dragover", "drop"] as const)
    addEventListener(type, take, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
