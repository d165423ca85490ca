/** Gets text out of the page. */

/** Copies a field's text, and reports whether that worked. If not, the text is left selected. */
export async function copy(field: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard API.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** Opens the system's sheet for sending a link. Closing that rejects too, and is no failure. */
export function send(url: string, failed: () => void): void {
  navigator.share({ url }).catch((error) => error.name === "AbortError" || failed());
}

/** Saves text as a file, under a name that ends in today's date. */
export function download(name: string, text: string): void {
  const keepMillis = 60_000;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  link.download = `${[name, ...day(Date.now())].join("-")}.txt`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keepMillis);
}

/** The local year, month and day. */
export function day(time: number): string[] {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0"));
}
