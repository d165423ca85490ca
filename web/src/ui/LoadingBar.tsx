import "./loading-bar.css";
import { arrived, loading } from "../go/game";

/** A thin line along the top, which grows as Go arrives. A screen that has to wait says so in words. */
export function LoadingBar() {
  const percent = loading.value;
  if (percent === "failed" || arrived.value) return null;
  return <div class="loading-bar" style={{ scale: `${Math.max(percent, 2) / 100} 1` }} />;
}
