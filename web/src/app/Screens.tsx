import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Speaker, SpeakerContext } from "../board/sound";
import { addStyles } from "../browser/styles";
import type { App } from "../features/app";
import { loadLaterMessages } from "../messages";
import { RouterContext } from "../route/hooks";
import type { Route } from "../route/route";
import { Play } from "../screens/play/Play";
import { Start } from "../screens/start/Start";
import { LoadingBar } from "../ui/LoadingBar";
import { lazy } from "../ui/lazy";
import { Toast } from "../ui/Toast";
import { WithTabs } from "./Tabs";

let stylesAndMessages: Promise<unknown> | undefined;

/** Nobody can be called to a game before the later screens have come. */
const banner = signal<ComponentType<{ app: App }> | null>(null);

/** Loads the screens of later.tsx, with their styles and messages. */
export async function later() {
  stylesAndMessages ??= Promise.all([
    addStyles(new URL(LATER_STYLES, import.meta.url)),
    loadLaterMessages(),
  ]);
  const [loaded] = await Promise.all([import("./later"), stylesAndMessages]);
  banner.value = loaded.CallBanner;
  return loaded;
}

const LaterScreen = lazy(async () => (await later()).LaterScreen);

function Screen({ app, route }: { app: App; route: Route }) {
  if (route.screen === "start") return <Start app={app} route={route} />;
  if (route.screen === "play") return <Play app={app} route={route} />;
  return <LaterScreen app={app} route={route} />;
}

/** Shows the screen that the route names. Each visit mounts it anew. */
export function Screens({ app, speaker }: { app: App; speaker: Speaker }) {
  const { id, route, state } = app.router.visit;
  const Banner = banner.value;
  useLayoutEffect(() => scrollTo(0, state.scroll ?? 0), [state]);
  return (
    <RouterContext.Provider value={app.router}>
      <SpeakerContext.Provider value={speaker}>
        <WithTabs app={app}>
          <Screen key={id} app={app} route={route} />
        </WithTabs>
        {Banner && <Banner app={app} />}
        <LoadingBar />
        <Toast clock={app.clock} />
      </SpeakerContext.Provider>
    </RouterContext.Provider>
  );
}
