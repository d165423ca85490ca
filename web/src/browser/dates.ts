/** The local year, month and day, each of at least two digits. */
export function day(time: number): string[] {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0"));
}
