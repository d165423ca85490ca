import "./arrival.css";
import { arrived, loading } from "../go/core";

/** A thin line along the top, which grows as Go arrives. A screen that has to wait says so in words. */
export function Arrival() {
  const percent = loading.value;
  if (percent === "failed" || arrived.value) return null;
  return <div class="arrival" style={{ scale: `${Math.max(percent, 2) / 100} 1` }} />;
}
