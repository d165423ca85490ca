import "./arrival.css";
import { loading } from "../go/core";

/** A thin line along the top, which grows as Go arrives. A screen that has to wait says so in words. */
export function Arrival() {
  const percent = loading.value;
  if (percent === "failed" || percent >= 100) return null;
  return <div class="arrival" style={{ scale: `${Math.max(percent, 2) / 100} 1` }} />;
}
