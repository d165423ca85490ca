import english from "./en.json";

export type MessageId = keyof typeof english;

/**
 * Returns a message with each {name} in it filled in. Where a `count` is given, a message
 * named for its plural category ("draw.warning.one") is preferred.
 */
export function t(id: MessageId, values: Record<string, string | number> = {}): string {
  const messages: Record<string, string> = english;
  const plural =
    typeof values.count === "number" ? new Intl.PluralRules("en").select(values.count) : "";
  const text = messages[`${id}.${plural}`] ?? english[id];
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
