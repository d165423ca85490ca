import { type ComponentChild, hydrate, render } from "preact";
import { language } from "../messages";

/**
 * Shows the page. It takes over the start screen that came in the HTML if early.ts left that on
 * show, and then does what the player has done there meanwhile.
 */
export function mount(page: ComponentChild, root: HTMLElement, drawnIn: string): void {
  const { classList } = document.documentElement;
  const drawn = classList.contains("drawn") && drawnIn === language() && root.hasChildNodes();
  classList.remove("drawn", "blank");
  if (!drawn) {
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
