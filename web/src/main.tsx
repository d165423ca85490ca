import "./theme.css";
import "./page.css";
import { render } from "preact";
import { reopen } from "./game/table";
import { loadGo } from "./go/core";
import { followLinks } from "./records/open";
import { App } from "./screens";

void reopen();
followLinks();
const root = document.getElementById("app");
if (root) render(<App />, root);
void loadGo();
