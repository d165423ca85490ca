import "./theme.css";
import "./page.css";
import { render } from "preact";
import { reopen } from "./game/table";
import { goReady, loadGo } from "./go/core";
import { followBack } from "./history";
import { speakFirst } from "./messages";
import { applyUpdate, keepOffline } from "./offline";
import { firstPicture } from "./pauses";
import { followLinks } from "./records/open";
import { App } from "./screens";
import { settings } from "./settings";
import { lazy } from "./ui/lazy";

// Nothing shows, and Go is not fetched, until the page has its words.
const words = speakFirst(settings.value.language);
const Page = lazy(() => words.then(() => App));
Page.preload();
await Promise.allSettled([applyUpdate(), words]);
void reopen();
followLinks();
followBack();
const root = document.getElementById("app");
if (root) render(<Page />, root);
// Go's megabyte must not hold up the start screen.
void firstPicture().then(loadGo);
void goReady.then(keepOffline);
