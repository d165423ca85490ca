import { locale } from ".";

export function dateInWords(time: number): string {
  return new Date(time).toLocaleDateString(locale(), { dateStyle: "medium" });
}
