import type { App } from "../features/app";
import type { Route, ScreenName } from "../route/route";

/** All that a screen is given. */
export interface ScreenProps<Name extends ScreenName> {
  app: App;
  route: Route<Name>;
}
