/** Has the browser's Back, which on a phone would close the game, lead from a side screen to home. */
import { atHome, leave, screen } from "./screen";

const aside = "aside";

export function followBack(): void {
  // A frame shares its history with the page around it.
  if (window !== top) return;
  /** Whether the page has itself gone back a step, and has yet to hear so. */
  let returning = false;

  const keepInStep = () => {
    // A game in the address has a history of its own.
    if (returning || location.hash) return;
    const entered = history.state === aside;
    if (!atHome() && !entered) history.pushState(aside, "");
    if (atHome() && entered) {
      returning = true;
      history.back();
    }
  };
  screen.subscribe(keepInStep);
  addEventListener("popstate", () => {
    if (!returning && !location.hash && history.state !== aside) leave();
    returning = false;
    keepInStep();
  });
}
