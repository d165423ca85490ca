import { signal } from "@preact/signals";
import { addStyles } from "../../browser/styles";
import { once } from "../../go/file-cache";
import type { Choices } from "../../storage/settings";

/** The set that every board is drawn as. */
export const shownSet = signal<Choices["set"]>("wood");

const styles = once((file) => addStyles(new URL(file, import.meta.url)));
let wanted: Choices["set"];

/** Changes to a set once its styles have arrived. If they do not, nothing changes. */
export async function showSet(set: Choices["set"]): Promise<void> {
  wanted = set;
  try {
    if (set !== "wood") await styles(SET_STYLES);
    if (wanted === set) document.documentElement.dataset.set = shownSet.value = set;
  } catch (error) {
    console.warn(error);
  }
}
