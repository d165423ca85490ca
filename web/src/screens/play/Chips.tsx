import { Stone } from "../../board/Stone";
import { colors } from "../../board/scene";
import type { Color, View } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { role } from "../../session/sentences";

/** Who plays each colour, and how many stones they have left. The mover's chip is lit. */
export function Chips({ view }: { view: View | null }) {
  return (
    <div class="chips">
      {view && colors.map((color) => <Chip key={color} view={view} color={color} />)}
    </div>
  );
}

function Chip({ view, color }: { view: View; color: Color }) {
  const names = {
    you: t("chip.you"),
    computer: opponentName(view.opponent),
    side: t(`color.${color}`),
  };
  const [name, count] = [names[role(view, color)], view.scene[color].left];
  return (
    <div
      class="chip"
      data-chip={color}
      role="img"
      aria-label={t("chip.label", { name, color: t(`adjective.${color}`), count })}
      aria-current={!view.end && view.scene.turn === color}
    >
      <Stone color={color} />
      <span class="chip-name">{name}</span>
      <span class="chip-count">{count}</span>
    </div>
  );
}
