import type { Event } from "../api/types";
import { usePreference } from "../ui/hooks";

export const speeds = [
  { value: "slow", label: "Slow" },
  { value: "normal", label: "Normal" },
  { value: "fast", label: "Fast" },
  { value: "off", label: "Off" },
] as const;

export type Speed = (typeof speeds)[number]["value"];

/** What each speed multiplies durations by. With animation off, a replay still has to be slow enough to read. */
export const stretch: Readonly<Record<Speed, number>> = { slow: 1.7, normal: 1, fast: 0.45, off: 1 };

export const useSpeed = () =>
  usePreference<Speed>("speed", matchMedia("(prefers-reduced-motion: reduce)").matches ? "off" : "normal");

/** The fewest moves in a row that are shown as one. */
const rank = 4;

/** How many events from the one at `from` are acted out together: a long run of one side's moves, or else one. */
export function together(events: readonly Event[], from: number): number {
  const first = events[from];
  if (first?.kind !== "move" && first?.kind !== "retreat") return 1;
  const movers = new Set<string | undefined>();
  let count = 0;
  for (let i = from; i < events.length; i++) {
    const event = events[i];
    if (event?.kind === "quiet" || (event?.kind === "note" && !event.sheet && !event.dice)) continue;
    if (event?.kind !== first.kind || event.side !== first.side || event.dice || movers.has(event.piece)) break;
    movers.add(event.piece);
    count = i + 1 - from;
  }
  return movers.size >= rank ? count : 1;
}

/** What shortens the event at an index: each recent one of its kind in the same turn makes it quicker. */
export function haste(events: readonly Event[], at: number): number {
  const recent = events.slice(Math.max(0, at - 30), at);
  const opened = recent.findLastIndex(({ kind }) => kind === "turn" || kind === "card");
  const like = recent.slice(opened + 1).filter(({ kind }) => kind === events[at]?.kind).length;
  // A handful of dice has to be read, however many came before it.
  return Math.max((events[at]?.dice?.length ?? 0) > 2 ? 0.7 : 0.3, 0.82 ** Math.max(0, like - 1));
}

/** How long an event holds the screen at normal speed, in milliseconds. What the viewer just did takes no telling. */
export function duration(event: Event, viewer: string): number {
  const own = event.side === viewer;
  if (event.dice?.length) return Math.min(1150, 200 + 250 * event.dice.length);
  switch (event.kind) {
    case "move":
    case "retreat":
      return (own ? 40 : 170) + 120 * Math.max(1, (event.path?.length ?? 0) - 1);
    case "card":
      return own ? 0 : 1200;
    case "order":
      return own ? 0 : 200;
    case "attack":
    case "fire":
      return own ? 150 : 400;
    case "ruling":
      return 250;
    case "loss":
      return 520;
    case "battle":
    case "verdict":
      return 1400;
    case "score":
      return event.path ? 520 : 750;
    case "end":
      return 750;
    case "note":
      return own ? 0 : 400;
    default:
      return 0;
  }
}
