import { between, minus, type Point, plus, polygon, polyline } from "../geometry";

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

/** A key for a hex's centre or corner that rounding cannot change. */
export const keyOf = ({ x, y }: Point) => Math.round(x / halfWidth) * 4096 + Math.round((2 * y) / radius);

/** The loops of corners that bound some hexes. */
export function rim(centres: readonly Point[]): Point[][] {
  const inside = new Set(centres.map(keyOf));
  const onward = new Map<number, Point>();
  for (const centre of centres) {
    corners.forEach((corner, i) => {
      const [from, to] = [plus(centre, corner), plus(centre, corners[(i + 1) % 6] ?? corner)];
      if (!inside.has(keyOf(minus(plus(from, to), centre)))) onward.set(keyOf(from), to);
    });
  }
  const loops: Point[][] = [];
  for (const start of onward.values()) {
    const loop: Point[] = [];
    for (let at: Point | undefined = start; at && onward.has(keyOf(at)); ) {
      const key = keyOf(at);
      loop.push(at);
      at = onward.get(key);
      onward.delete(key);
    }
    loops.push(loop);
  }
  return loops;
}

/** One path around some hexes. */
export const area = (centres: readonly Point[]) => rim(centres).map(polygon).join("");

/** The same with its corners rounded, as a contour line. */
export function contour(centres: readonly Point[]): string {
  const xy = (p: Point) => `${Math.round(p.x)} ${Math.round(p.y)}`;
  const curve = (loop: Point[]) =>
    loop.map((p, i) => {
      const after = xy(between(p, loop[(i + 1) % loop.length] ?? p, 0.5));
      return `${i === 0 ? `M${xy(between(p, loop.at(-1) ?? p, 0.5))}` : ""}Q${xy(p)} ${after}`;
    });
  return rim(centres)
    .map((loop) => `${curve(loop).join("")}Z`)
    .join("");
}
