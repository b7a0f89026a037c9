// Finding room on a crowded map, for names and for stacks.
import type { Box, Point } from "../geometry";

export const boxAt = ({ x, y }: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** The area that a box shares with some others. */
export function overlap(box: Box, others: readonly Box[]): number {
  let area = 0;
  for (const other of others) {
    const across = Math.min(box.x + box.width, other.x + other.width) - Math.max(box.x, other.x);
    const down = Math.min(box.y + box.height, other.y + other.height) - Math.max(box.y, other.y);
    if (across > 0 && down > 0) area += across * down;
  }
  return area;
}

/** The first of the cheapest candidates. */
export function cheapest<T>(candidates: readonly T[], cost: (candidate: T, rank: number) => number): T | undefined {
  const costs = candidates.map(cost);
  return candidates[costs.indexOf(Math.min(...costs))];
}

/** The boxes of a size that lie around a point, `gap` away: below it, above, to each side, then at the corners. */
export const around = (at: Point, width: number, height: number, gap: number): Box[] =>
  [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
    [0.8, 0.8],
    [-0.8, 0.8],
    [0.8, -0.8],
    [-0.8, -0.8],
  ].map(([dx = 0, dy = 0]) =>
    boxAt({ x: at.x + dx * (gap + width / 2), y: at.y + dy * (gap + height / 2) }, width, height),
  );
