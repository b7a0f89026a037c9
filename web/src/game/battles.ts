// The battles within a campaign: where they lie in the log, and what the page shows while one is open.
import type { Board, Event, Scene } from "../api/types";
import type { Chronicle } from "./chronicle";

/** The events of one battle: its `battle` event is at `from`, and its verdict at `to`. */
export interface Span {
  from: number;
  to: number;
}

/** The battles that have a verdict, in order. */
export function battlesOf({ events, frames }: Chronicle): Span[] {
  const spans: Span[] = [];
  let from: number | undefined;
  for (const [i, { kind }] of events.entries()) {
    if (kind === "battle" && !frames[i]?.battle) from = i;
    else if (kind === "battle") from ??= i;
    else if (kind === "turn" && !frames[i + 1]?.battle) from = undefined;
    else if (kind === "verdict" && from !== undefined) {
      spans.push({ from, to: i });
      from = undefined;
    }
  }
  return spans;
}

/** Whether the game stops after an event until the player goes on: to see a final table, or to read a sheet. */
export const holds = (event: Event, after: Scene | undefined) =>
  !!event.sheet || (event.kind === "verdict" && !!after?.battle);

const boards = new WeakMap<Board, Board>();

/** The board of a scene's battle. The campaign's cards can be played there too. */
export function battleBoard(campaign: Board, scene: Scene): Board | undefined {
  const own = scene.battle?.scene.board;
  if (own && !boards.has(own)) boards.set(own, { ...own, cards: { ...campaign.cards, ...own.cards } });
  return own && boards.get(own);
}

/** Whether either side has a card in hand. */
export const dealt = (scene: Scene) => scene.armies.some((army) => army.held > 0 || !!army.hands?.length);
