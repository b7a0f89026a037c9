import { json } from "../../api/http";
import { tokensOf } from "../../api/keys";
import type { Actions, Draft, Preview, Stroke } from "../../api/types";

/** Asks what a side's stroke comes to, in the game and at the version that the page shows. */
export async function draftOnPage(side: string, stroke: Stroke): Promise<Draft> {
  const game = location.hash.split("/")[2] ?? "";
  const version = Number(document.querySelector<HTMLElement>("[data-version]")?.dataset.version);
  const body: Actions = { version, stroke };
  return (await json<Preview>(`games/${game}/preview`, { token: tokensOf(game).get()?.[side], body })).draft ?? {};
}
