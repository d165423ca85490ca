import "./theme.css";
import "./page.css";
import { render } from "preact";
import { reopen } from "./game/table";
import { goReady, loadGo } from "./go/core";
import { applyUpdate, keepOffline } from "./offline";
import { followLinks } from "./records/open";
import { App } from "./screens";

await applyUpdate();
void reopen();
followLinks();
const root = document.getElementById("app");
if (root) render(<App />, root);
void loadGo();
void goReady.then(keepOffline);
