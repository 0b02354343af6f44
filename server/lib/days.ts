// Days are UTC's, written as `YYYY-MM-DD`, so that their order as text is their order in time.

export const DAY_MS = 86_400_000;

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: string, days: number): string => dayOf(Date.parse(day) + days * DAY_MS);
