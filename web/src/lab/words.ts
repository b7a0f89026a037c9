import type { Estimate, Figures } from "../api/types";
import { liveryOf } from "../art/livery";

/** A share to a tenth of a percent, never rounded to impossible or certain. */
export function exact(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share >= 0.9995 && share < 1) return ">99.9%";
  return `${(share * 100).toFixed(1)}%`;
}

export const span = ([low, high]: readonly [number, number]) => `${exact(low)} to ${exact(high)}`;

const signed = (share: number) => `${share < 0 ? "−" : "+"}${Math.abs(share * 100).toFixed(1)}`;
export const points = ({ value, interval }: Estimate) =>
  `${signed(value)} points (${signed(interval[0])} to ${signed(interval[1])})`;

export const many = (n: number) => n.toLocaleString("en");
export const gameCount = (n: number) => `${many(n)} ${n === 1 ? "game" : "games"}`;
export const levelsOf = ({ players: [a, b] }: Figures) => (a === b ? a : `${a} against ${b}`);
export const shareOf = (figures: Figures, games: number | undefined) => (games ?? 0) / Math.max(figures.games, 1);
export const winsOf = (figures: Figures, side: string) => shareOf(figures, figures.wins[side]);

/** The class that gives a side's colour, or a neutral one to no side. */
export const colourOf = (figures: Figures, side: string) => (side ? liveryOf(figures.sides, side).colour : "");

/** A share as a CSS length. */
export const part = (share: number) => `${share * 100}%`;

export const fileName = (title: string) => title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
