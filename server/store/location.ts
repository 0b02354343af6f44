// Where a database is: a file's path, or a PostgreSQL URL.

/** Instead of a path: nothing is kept once the server stops. */
export const IN_MEMORY = ":memory:";

/** A cause of failure that names no path or hostname, so that anyone may be told it. */
export const FILES_GONE =
  "its files were deleted, moved or replaced while in use; put them back, or restart the server";

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** The location as it may be logged. A URL can hold a password before the hostname or in its query. */
export function withoutPassword(location: string): string {
  if (!isPostgres(location)) return location;
  // With an @ after a ?, there is no telling where the password ends.
  if (/\?.*@/s.test(location)) return "postgres://…";
  return location.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "");
}

/** What went wrong, in one line. A refused connection to a name with two addresses has no message of its own. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
