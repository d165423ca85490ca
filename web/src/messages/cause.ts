import { colorValues, type Problem } from "../go/protocol";
import { type MessageId, t } from ".";

/** Puts one of Go's faults into words, after its place in a record if it has one. */
export function inWords({ code, values, game, line, move, aside }: Problem): string {
  if (!code) return t("cause.unexpected");
  const numbered = values.map((value, i) => {
    const color = colorValues.find((color) => color === value);
    return [i + 1, color ? t(`color.${color}`) : value];
  });
  let cause = t(`fault.${code}` as MessageId, Object.fromEntries(numbered));
  if (move) cause = t("cause.move", { move, cause });
  if (aside) cause = `${cause} (${inWords(aside)})`;
  return line > 0 ? t(game > 1 ? "cause.gameLine" : "cause.line", { game, line, cause }) : cause;
}
