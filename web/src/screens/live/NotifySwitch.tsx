import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { notifier } from "../../browser/notifications";
import { t } from "../../messages";
import type { Settings } from "../../storage/settings";
import { Switch } from "../../ui/Switch";

/** The choice to be notified, where that can work. Only a press on it asks the browser for permission. */
export function NotifySwitch({ settings }: { settings: Settings }) {
  const [possible, setPossible] = useState(false);
  useLayoutEffect(() => void notifier().then(() => setPossible(true)), []);
  // Each press redraws the switch, which must go back after a refusal. A block is mentioned only after a press.
  const [presses, pressed] = useReducer((count: number) => count + 1, 0);
  if (!possible) return null;
  const { permission } = Notification;
  const on = settings.chosen.notify && permission === "granted";
  const choose = async (wanted: boolean) => {
    settings.choose({ notify: wanted && (await Notification.requestPermission()) === "granted" });
    pressed(undefined);
  };
  return (
    <div class="notify">
      <Switch on={on} onChange={choose}>
        {t("notify.choice")}
      </Switch>
      <p aria-live="polite">
        {presses > 0 && permission === "denied" ? t("notify.denied") : on && t("notify.about")}
      </p>
    </div>
  );
}
