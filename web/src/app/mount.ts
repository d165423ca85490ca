import { type ComponentChild, hydrate, render } from "preact";
import { language } from "../messages";

/**
 * Renders the page. If early.ts left the prerendered start screen visible, this hydrates it, and then
 * replays the choices and the press that the player has made there.
 */
export function mount(page: ComponentChild, root: HTMLElement, htmlLanguage: string): void {
  const { classList } = document.documentElement;
  const visible =
    classList.contains("drawn") && htmlLanguage === language() && root.hasChildNodes();
  classList.remove("drawn", "blank");
  if (!visible) {
    root.replaceChildren();
    render(page, root);
    return;
  }
  const changed = [...root.querySelectorAll("input, select")].filter((control) =>
    control instanceof HTMLInputElement
      ? control.checked !== control.defaultChecked && (control.checked || control.type !== "radio")
      : control.querySelector("option:checked:not([selected])"),
  );
  const pressed = root.querySelector<HTMLElement>("[data-pressed]");
  hydrate(page, root);
  for (const control of changed) control.dispatchEvent(new Event("change"));
  pressed?.removeAttribute("data-pressed");
  pressed?.click();
}
