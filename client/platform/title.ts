/** Names the browser's tab. The title that the server wrote is for link previews, and is in English. */
export function showTitle(name?: string): void {
  document.title = name ? `${name} · Snakepit` : "Snakepit";
}
