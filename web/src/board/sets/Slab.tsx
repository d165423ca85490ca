import type { Variant } from "../../go/protocol";
import { field, frame, geometries, size } from "../geometry";

/**
 * A slab of weathered stone, with the lines cut into it. A groove's wall is shaded on the side of
 * the light, and lit on the other.
 */
export function Slab({ variant }: { variant: Variant }) {
  const { lines, spots } = geometries[variant];
  const whole = { width: size, height: size };
  const area = { x: 0, y: 0, width: 1, height: 1, "color-interpolation-filters": "sRGB" } as const;
  return (
    <>
      <defs>
        <filter id="slab-clouds" {...area}>
          <feTurbulence type="fractalNoise" baseFrequency=".0035 .006" numOctaves="5" seed="11" />
          <feColorMatrix values=".26 0 0 0 .43 .25 0 0 0 .41 .21 0 .02 0 .38 0 0 0 0 1" />
        </filter>
        <filter id="slab-grit" {...area}>
          <feTurbulence type="fractalNoise" baseFrequency=".3" numOctaves="2" seed="4" />
          <feColorMatrix values="5 0 0 0 -2 5 0 0 0 -2 5 0 0 0 -2 0 .36 0 0 -.1" />
        </filter>
        <radialGradient id="slab-cup" cx=".7" cy=".74" r=".85">
          <stop stop-color="#8d8b80" />
          <stop offset=".45" stop-color="#3f403d" />
          <stop offset="1" stop-color="#17181a" />
        </radialGradient>
      </defs>
      <rect {...whole} filter="url(#slab-clouds)" />
      <path
        class="slab-vein"
        d="M0 742l96-31 70 9 118-64 83-12 61-47 132-22 88-71 140-38 77-62 135-29M428 597l38 58 71 40 22 66"
      />
      <path
        class="slab-rim"
        d={`M0 0H${size}V${size}H0ZM${frame} ${frame}v${field}h${field}V${frame}Z`}
      />
      <path
        class="slab-lit"
        d={`M3 ${size}V3H${size}M${frame} ${size - frame}h${field}V${frame}`}
      />
      <path
        class="slab-shaded"
        d={`M0 ${size - 3}H${size - 3}V0M${frame} ${size - frame}V${frame}h${field}`}
      />
      <g class="groove">
        <path class="groove-lip" d={lines} transform="translate(2.6 2.8)" />
        <path class="groove-wall" d={lines} />
        <path class="groove-floor" d={lines} transform="translate(2.2 2.4)" />
      </g>
      {[...spots].map(([point, { x, y }]) => (
        <g key={point}>
          <circle class="cup-lip" cx={x + 2.2} cy={y + 2.4} r="23" />
          <circle cx={x} cy={y} r="23" fill="url(#slab-cup)" />
        </g>
      ))}
      <rect {...whole} filter="url(#slab-grit)" />
    </>
  );
}
