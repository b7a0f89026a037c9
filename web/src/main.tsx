import { render } from "preact";
import { App } from "./App";
import { adoptKey } from "./api/keys";
import { heldDocument } from "./documents";
import { adoptInvitation } from "./together/tokens";

for (const adopt of [adoptKey, adoptInvitation]) {
  adopt();
  addEventListener("hashchange", adopt);
}
const root = document.getElementById("app");
if (root) render(heldDocument() ?? <App />, root);
