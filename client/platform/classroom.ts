/** Whether the server takes only generated names and set phrases, and lists no rooms. It says so in the page's head. */
export const isClassroom = globalThis.document?.querySelector('meta[name="snakepit-classroom"]') != null;
