import type { App } from "../../features/app";
import { t } from "../../messages";
import { Icon } from "../../ui/Icon";
import { Shortcut } from "./Shortcut";

/** The one thing that Home suggests. */
export function Suggestion({ app: { router } }: { app: App }) {
  return (
    <Shortcut
      picture={<Icon name="lesson" />}
      name={t("lessons.title")}
      about={t("home.newcomer")}
      onClick={() => router.go({ screen: "lessons" })}
    />
  );
}
