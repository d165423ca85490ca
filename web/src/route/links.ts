/** Whole addresses, to hand out. None names a language, except for its preview. */
import { language } from "../messages";
import { fileIn, onLanguagePage } from "../messages/languages";

export function linkTo(address: string): string {
  return new URL((onLanguagePage() ? "./" : location.pathname) + address, location.href).href;
}

/** A link that a messenger shows as an invitation. */
export function invitationTo(address: string): string {
  return new URL(fileIn(language(), "invitation", ".html") + address, location.href).href;
}
