import "./wood.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Variant } from "../../go/protocol";
import { discs, field, frame, geometries, size } from "../geometry";
import { type Plank, plank } from "./grain";

const planks = signal<{ field: Plank; rail: Plank } | null>(null);

let grainStarted = false;

/** The grain is slower to compute than the rest of the start screen, so it is added afterwards. */
async function computeGrain(): Promise<void> {
  if (grainStarted) return;
  grainStarted = true;
  planks.value = {
    field: await plank({ seed: 20411, length: size, width: size, heart: 590, spacing: 8.5 }),
    rail: await plank({ seed: 977, length: size, width: frame, heart: -190, spacing: 5 }),
  };
}

/** A field of cherry in a walnut frame, with lines of inlaid maple. */
export function Wood({ variant }: { variant: Variant }) {
  useEffect(() => void computeGrain(), []);
  return (
    <>
      <Gradients />
      <rect class="wood-field" width={size} height={size} />
      <Grain of="field" />
      <Frame />
      <rect width={size} height={size} fill="url(#wood-light)" />
      <Inlay variant={variant} />
    </>
  );
}

function Gradients() {
  return (
    <defs>
      <linearGradient id="wood-light" x2="1" y2="1">
        <stop stop-color="#ffe2ae" stop-opacity="0.07" />
        <stop offset="0.5" stop-color="#c98a4b" stop-opacity="0" />
        <stop offset="1" stop-color="#3a1702" stop-opacity="0.05" />
      </linearGradient>
      <radialGradient id="wood-cup" cx="0.64" cy="0.68" r="0.8">
        <stop stop-color="#fff6df" />
        <stop offset="0.5" stop-color="#e3c993" />
        <stop offset="1" stop-color="#84592a" />
      </radialGradient>
      <clipPath id="wood-mitre">
        <path d={`M0 0H${size}l${-frame} ${frame}H${frame}Z`} />
      </clipPath>
    </defs>
  );
}

function Grain({ of }: { of: "field" | "rail" }) {
  if (!planks.value) return null;
  const { rings, pores } = planks.value[of];
  return (
    <g class="grain">
      <path class="grain-band" d={rings[0]} />
      <path class="grain-sheen" d={rings[1]} />
      <path class="grain-line" d={`${rings[0]}${rings[2]}`} />
      <path class="grain-pores" d={pores} />
    </g>
  );
}

/** Four mitred rails, each with a bevel on both edges. */
function Frame() {
  return (
    <>
      <rect class="wood-recess" x={frame} y={frame} width={field} height={field} />
      <path class="wood-recess-shade" d={`M${frame} ${size - frame}V${frame}H${size - frame}`} />
      {["top", "right", "bottom", "left"].map((side, turns) => (
        <g
          key={side}
          class={`rail ${side}`}
          transform={`rotate(${90 * turns} ${size / 2} ${size / 2})`}
        >
          <g clip-path="url(#wood-mitre)">
            <rect class="rail-face" width={size} height={frame} />
            <Grain of="rail" />
            <rect class="rail-outer" width={size} height="7" />
            <rect class="rail-inner" y={frame - 6} width={size} height="6" />
          </g>
          <path class="rail-joint" d={`M0 0L${frame} ${frame}`} />
        </g>
      ))}
    </>
  );
}

function Inlay({ variant }: { variant: Variant }) {
  const { lines, spots } = geometries[variant];
  const inlaid = lines + discs(variant, 14);
  return (
    <g class="inlay">
      <path class="inlay-lip" d={inlaid} transform="translate(1.4 1.6)" />
      <path class="inlay-edge" d={inlaid} />
      <path class="inlay-strip" d={inlaid} />
      {[...spots].map(([point, { x, y }]) => (
        <circle key={point} cx={x} cy={y} r="14" fill="url(#wood-cup)" />
      ))}
    </g>
  );
}
