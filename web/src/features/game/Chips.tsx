import type { ComponentChildren } from "preact";
import { Stone } from "../../board/Stone";
import { colors } from "../../board/scene";
import type { Clock } from "../../browser/clock";
import type { Color, View } from "../../go/protocol";
import { t } from "../../messages";
import { timeInDigits } from "../../messages/clocks";
import { opponentName } from "../../messages/opponents";
import { byColor, type Names, role } from "../../session/sentences";
import type { Time } from "../../session/time";
import { useCountdown } from "../../ui/countdown";

/** Less time than this is highlighted. */
const lowTimeMillis = 15_000;

interface Props {
  view: View | null;
  time: Time | null;
  clock: Clock;
  name?: Names;
  /** Whether a player who is elsewhere has the game open. */
  here?: (color: Color) => boolean | undefined;
  /** What stands between the two. */
  children?: ComponentChildren;
}

/** A badge for each side, with its name and the stones and time that it has left. The mover's is lit. */
export function Chips({ view, children, ...rest }: Props) {
  const [white, black] = colors.map(
    (color) => view && <Chip key={color} view={view} color={color} {...rest} />,
  );
  return (
    <div class={children ? "chips crowded" : "chips"}>
      {white}
      {children}
      {black}
    </div>
  );
}

function Chip({
  view,
  color,
  time,
  clock,
  name = byColor,
  here,
}: Props & { view: View; color: Color }) {
  const names = { you: t("chip.you"), computer: opponentName(view.opponent), side: name(color) };
  const [shownName, count] = [names[role(view, color)], view.scene[color].left];
  const left = time?.left(color);
  useCountdown(clock, (time?.running === color && left) || 0, 1000);
  const digits = left === undefined ? "" : timeInDigits(left);
  const present = here?.(color);
  const presence = present === undefined ? "" : t(present ? "chip.here" : "chip.away");
  // Beside a clock there is room for one word.
  const practice = view.practice && role(view, color) !== "computer" ? t("games.practice") : "";
  const label = t("chip.label", { name: shownName, color: t(`adjective.${color}`), count });
  const title = (
    <span class="chip-name" data-here={present}>
      <bdi>{(digits && (present === false ? presence : practice)) || shownName}</bdi>
    </span>
  );
  return (
    <div
      class="chip"
      data-present={present}
      data-chip={color}
      role="img"
      aria-label={[label, digits, presence, practice].filter(Boolean).join(", ")}
      aria-current={!view.end && view.scene.turn === color}
    >
      <Stone color={color} />
      {digits || presence || practice ? (
        <span class="chip-lines">
          {title}
          {left === undefined ? (
            <small>{presence || practice}</small>
          ) : (
            <span class={left < lowTimeMillis ? "chip-time short" : "chip-time"}>{digits}</span>
          )}
        </span>
      ) : (
        title
      )}
      <span class="chip-count">{count}</span>
    </div>
  );
}
