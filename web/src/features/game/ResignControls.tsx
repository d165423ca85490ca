import { t } from "../../messages";
import { Button } from "../../ui/Button";

interface Props {
  resign: () => void;
  /** The player has resigned, or thought better of it. */
  onAnswered: () => void;
}

/** Asks whether the player means to resign, since a result stands. It replaces the usual controls. */
export function ResignControls({ resign, onAnswered }: Props) {
  const confirm = () => {
    resign();
    onAnswered();
  };
  return (
    <div class="controls">
      <Button onClick={confirm}>{t("menu.resign")}</Button>
      <Button primary onClick={onAnswered}>
        {t("resign.playOn")}
      </Button>
    </div>
  );
}
