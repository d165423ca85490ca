import "./laurels.css";
import { size } from "./geometry";

const range = (count: number) => Array.from({ length: count }, (_, i) => i);

/** A winner's medal, as a child of `Board`. It lies in the middle, where it hides no stone. */
export function Laurels() {
  const sparks = 20;
  return (
    <g class="laurels" transform={`translate(${size / 2} ${size / 2})`}>
      {range(sparks).map((i) => (
        <g key={i} transform={`rotate(${(360 * i) / sparks + 7})`}>
          <path class="spark" d="M0-22 6-6 22 0 6 6 0 22-6 6-22 0-6-6Z" />
        </g>
      ))}
      <g class="medal">
        <circle class="medal-shadow" cx="4" cy="7" r="72" />
        <circle class="medal-rim" r="72" />
        <circle class="medal-face" r="62" />
        {[1, -1].map((side) =>
          range(6).map((i) => (
            <path
              key={side * (i + 1)}
              transform={`scale(${side} 1) rotate(${-14 - 25 * i})`}
              d="M-5 48q9-13 25-7-9 14-25 7"
            />
          )),
        )}
        <path d="m0-33 9 21 23 2-17 15 5 23L0 16l-20 12 5-23-17-15 23-2Z" />
      </g>
    </g>
  );
}
