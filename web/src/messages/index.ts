import { signal } from "@preact/signals";
import { inflated } from "../browser/inflated";
import type source from "./en.json";
// The bundler takes only the messages that are named here.
import { "loading.failed" as failed, "control.retry" as retry } from "./en.json";
import { english, fileIn, languages, onLanguagePage, regional, replacePage } from "./languages";

export type MessageId = Exclude<keyof typeof source, `${"help" | "site"}.${string}`>;

type Messages = Partial<Record<string, string>>;

const pluralForms = ["zero", "one", "two", "few", "many"];

/** Until a catalogue arrives, the page can say only that none has. */
const current = signal(withLocale(english, { "loading.failed": failed, "control.retry": retry }));

function withLocale(tag: string, messages: Messages) {
  // Browsers are known to report languages that Intl refuses, such as en-US@posix.
  const locale = /^\w+(-\w+)*$/.test(regional(tag)) ? regional(tag) : tag;
  return { tag, messages, locale };
}

/**
 * Returns a message with each {name} in it filled in. Where a `count` is given, a message
 * named for its plural category ("draw.warning.one") is preferred.
 */
export function t(id: MessageId, values: Record<string, string | number> = {}): string {
  const { tag, messages, locale } = current.value;
  // Intl is slow to start, and most messages can do without it.
  const { count } = values;
  const forms = typeof count === "number" && pluralForms.some((form) => messages[`${id}.${form}`]);
  const plural = forms ? new Intl.PluralRules(tag).select(count) : "";
  const text = messages[`${id}.${plural}`] ?? messages[id] ?? id;
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const value = values[name] ?? whole;
    return typeof value === "number" && value >= 1000
      ? value.toLocaleString(locale)
      : String(value);
  });
}

/** The tag of the language in use. */
export function language(): string {
  return current.value.tag;
}

/** That language as the player's region writes it. */
export function locale(): string {
  return current.value.locale;
}

/** The address of the help in the language in use. */
export function helpPage(): string {
  return fileIn(language(), "help", ".html");
}

export function setMessages(tag: string, messages: Messages): void {
  current.value = withLocale(tag, messages);
}

let lastRequested: string | undefined;

/** Changes to a language, unless another is requested meanwhile. Reports whether it arrived. */
export async function switchLanguage(tag: string): Promise<boolean> {
  lastRequested = tag;
  const messages = await catalogue(tag).catch(console.warn);
  if (messages && lastRequested === tag) {
    setMessages(tag, messages);
    if (onLanguagePage() && tag !== document.documentElement.lang)
      replacePage(tag === english ? "./" : `${tag}.html`);
    document.documentElement.lang = tag;
    const manifest = fileIn(tag, "manifest", ".webmanifest");
    document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
    document.title = t("title");
    document.querySelector("meta[name=description]")?.setAttribute("content", t("description"));
  }
  return Boolean(messages);
}

/** Loads the wanted language. If that fails it tries English, and then the one of the offline copy. */
export async function loadFirstLanguage(wanted: string, offline?: string): Promise<void> {
  for (const tag of new Set([wanted, english, offline || english]))
    if (await switchLanguage(tag)) return;
  throw new Error("no language has arrived");
}

async function catalogue(tag: string): Promise<Messages> {
  const listed = languages.find((language) => language.tag === tag);
  if (!listed) throw new Error(`the site has no language ${tag}`);
  const messages = await read(listed.catalogue);
  return wantsLater ? withLater(messages) : messages;
}

let wantsLater = false;

/** Fetches the messages of the screens in app/later.tsx. Later changes of language fetch them too. */
export async function loadLaterMessages(): Promise<void> {
  wantsLater = true;
  const before = current.peek();
  const messages = await withLater(before.messages);
  if (current.peek() === before) setMessages(before.tag, messages);
}

async function withLater({ laterCatalogue, ...messages }: Messages): Promise<Messages> {
  return laterCatalogue ? { ...messages, ...(await read(laterCatalogue)) } : messages;
}

async function read(address: string): Promise<Messages> {
  return new Response(await inflated(address)).json();
}
