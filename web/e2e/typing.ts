import type { Locator } from "@playwright/test";

/** Replaces a field's text key by key, as people do. Playwright's `fill` presses no key, and so is a paste. */
export async function typeInto(field: Locator, text: string) {
  await field.press("ControlOrMeta+a");
  await field.page().keyboard.type(text);
}
