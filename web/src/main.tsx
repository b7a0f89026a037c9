import { render } from "preact";
import { App } from "./App";
import { adoptKey } from "./api/keys";

adoptKey();
addEventListener("hashchange", adoptKey);
const root = document.getElementById("app");
if (root) render(<App />, root);
