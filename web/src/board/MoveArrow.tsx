import { distance, type Spot } from "./geometry";

/** A transform whose x axis runs from one spot to another. */
export function along(a: Spot, b: Spot): string {
  return `translate(${a.x} ${a.y}) rotate(${(Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI})`;
}

interface Props {
  from: Spot;
  to: Spot;
  /** How far it stays from each of the two spots. */
  gaps: [number, number];
  /** That of its shaft. */
  width: number;
  class: string;
}

/** An arrow on a board. */
export function MoveArrow({ from, to, gaps: [start, end], width, class: name }: Props) {
  const tip = distance(from, to) - end;
  const [neck, half, barb] = [tip - 2.2 * width, width / 2, 1.45 * width];
  return (
    <path
      class={name}
      transform={along(from, to)}
      d={`M${start} ${-half}H${neck}V${-barb}L${tip} 0L${neck} ${barb}V${half}H${start}Z`}
    />
  );
}
