/** Whole links, to hand out. They open in the reader's own language. */
import { language } from "../messages";
import { fileIn, onLanguagePage } from "../messages/languages";

export function linkTo(address: string): string {
  return new URL((onLanguagePage() ? "./" : location.pathname) + address, location.href).href;
}

/** A link whose preview in a messenger is an invitation, in the sender's language. */
export function invitationTo(address: string): string {
  return new URL(fileIn(language(), "invitation", ".html") + address, location.href).href;
}
