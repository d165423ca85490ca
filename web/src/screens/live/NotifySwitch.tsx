import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { notifier } from "../../browser/notifications";
import { t } from "../../messages";
import { Switch } from "../../ui/Switch";
import { chooseNotifying, isNotifying } from "./notifying";

/** The choice to be notified, where that can work. */
export function NotifySwitch() {
  const [possible, setPossible] = useState(false);
  useLayoutEffect(() => void notifier().then(() => setPossible(true)), []);
  // A refusal changes no state of the page's, yet the switch must go back.
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  if (!possible) return null;
  const [on, denied] = [isNotifying(), Notification.permission === "denied"];
  return (
    <div class="notify">
      <Switch on={on} onChange={(wanted) => chooseNotifying(wanted).then(redraw)}>
        {t("notify.choice")}
      </Switch>
      <p aria-live="polite">{denied ? t("notify.denied") : on && t("notify.about")}</p>
    </div>
  );
}
