import "./stone.css";
import type { Color } from "../go/protocol";

/** A stone, one em across. */
export function Stone({ color }: { color: Color }) {
  return <span class={`stone ${color}`} />;
}
