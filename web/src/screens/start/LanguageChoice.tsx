import { useState } from "preact/hooks";
import { language, switchLanguage, t } from "../../messages";
import { languages } from "../../messages/languages";
import type { Settings } from "../../storage/settings";
import { toast } from "../../ui/Toast";

/** A globe that opens the system's own list. Each language stands there under its own name. */
export function LanguageChoice({ settings }: { settings: Settings }) {
  const [pending, setPending] = useState<string>();
  const change = async (tag: string) => {
    setPending(tag);
    if (await switchLanguage(tag)) settings.choose({ language: language() });
    else toast(t("start.language.failed"));
    setPending((latest) => (latest === tag ? undefined : latest));
  };
  return (
    <div class="corner language">
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18" />
      </svg>
      <select
        aria-label={t("start.language")}
        value={pending ?? language()}
        onChange={({ currentTarget }) => change(currentTarget.value)}
      >
        {languages.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
