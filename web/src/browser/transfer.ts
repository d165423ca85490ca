/** Gets text and pictures out of the page. */
import { realClock } from "./clock";
import { day } from "./dates";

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

/** Opens the system's share sheet for a link. A player who closes the sheet has met no failure. */
export function send(url: string, failed: () => void): void {
  navigator.share({ url }).catch((error) => error.name === "AbortError" || failed());
}

/** Saves a text, a table or a PNG picture as a file, under a name that ends in today's date. */
export function download(name: string, content: string | Blob, extension?: "csv"): void {
  const keepMillis = 60_000;
  const link = document.createElement("a");
  const isText = typeof content === "string";
  link.href = URL.createObjectURL(
    isText ? new Blob([content], { type: `text/${extension ?? "plain"};charset=utf-8` }) : content,
  );
  link.download = `${[name, ...day(Date.now())].join("-")}.${extension ?? (isText ? "txt" : "png")}`;
  link.click();
  realClock.after(keepMillis, () => URL.revokeObjectURL(link.href));
}
