import { type Point, polyline } from "../geometry";

/** From a hex's centre to a corner, and to a side. */
export const radius = 50;
export const halfWidth = 43.3;

/** The six sides, anticlockwise from the east. */
export const sideNames = ["E", "NE", "NW", "W", "SW", "SE"];

const corners: readonly Point[] = [
  { x: 0, y: -radius },
  { x: halfWidth, y: -radius / 2 },
  { x: halfWidth, y: radius / 2 },
  { x: 0, y: radius },
  { x: -halfWidth, y: radius / 2 },
  { x: -halfWidth, y: -radius / 2 },
];

export function hexPath(at: Point = { x: 0, y: 0 }, scale = 1): string {
  const round = (n: number) => Math.round(n * 10) / 10;
  return `${polyline(corners.map((c) => ({ x: round(at.x + c.x * scale), y: round(at.y + c.y * scale) })))}Z`;
}
