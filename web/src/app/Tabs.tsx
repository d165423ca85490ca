import "./tabs.css";
import type { ComponentChildren } from "preact";
import type { App } from "../features/app";
import { t } from "../messages";
import { hasTabs, type Tab, tabAbove, tabShownBy, tabs } from "../route/tabs";
import { Icon, type IconName } from "../ui/Icon";

const icons: Record<Tab, IconName> = {
  start: "home",
  people: "people",
  lessons: "lesson",
  progress: "progress",
};

/** Puts the four tabs beside a screen, if its route has them. */
export function WithTabs({ app: { router }, children }: { app: App; children: ComponentChildren }) {
  const { route } = router.visit;
  if (!hasTabs(route)) return <div>{children}</div>;
  const current = tabAbove(route);
  const press = (tab: Tab) => {
    if (tab === tabShownBy(route)) scrollTo(0, 0);
    router.switchTab(tab);
  };
  return (
    <div class="with-tabs">
      {children}
      <nav class="tab-bar" aria-label={t("tab.name")}>
        {tabs.map((tab) => (
          <button
            key={tab}
            type="button"
            aria-current={tab === current ? "page" : undefined}
            onClick={() => press(tab)}
          >
            <Icon name={icons[tab]} />
            {t(`tab.${tab}`)}
          </button>
        ))}
      </nav>
    </div>
  );
}
