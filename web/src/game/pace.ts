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

/** How long an event holds the screen at normal speed, in milliseconds. What the viewer just did takes no telling. */
export function duration(event: Event, viewer: string): number {
  const own = event.side === viewer;
  if (event.dice?.length) return 1150;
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
      return own ? 200 : 500;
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
