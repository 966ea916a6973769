// Days are written YYYY-MM-DD, in the computer's own time zone.

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** "01.09.2026" */
export function formatDay(day: string): string {
  return day.split('-').reverse().join('.');
}
