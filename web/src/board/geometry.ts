export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const centre = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export function boxAround(points: readonly Point[], marginX: number, marginY = marginX): Box {
  const [xs, ys] = [points.map((p) => p.x), points.map((p) => p.y)];
  const [x, y] = [Math.min(...xs) - marginX, Math.min(...ys) - marginY];
  return { x, y, width: Math.max(...xs) + marginX - x, height: Math.max(...ys) + marginY - y };
}

export const viewBox = (box: Box) => `${box.x} ${box.y} ${box.width} ${box.height}`;
export const translate = (p: Point) => `translate(${p.x} ${p.y})`;
export const polyline = (points: readonly Point[]) => `M${points.map((p) => `${p.x} ${p.y}`).join("L")}`;
export const polygon = (points: readonly Point[]) => `${polyline(points)}Z`;

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

/** Angles are in degrees, clockwise from the top of the screen. */
export const bearing = (from: Point, to: Point) => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

export const ahead = (from: Point, angle: number, length: number): Point => ({
  x: from.x + Math.sin((angle * Math.PI) / 180) * length,
  y: from.y - Math.cos((angle * Math.PI) / 180) * length,
});

/** The least turn from one angle to another, from -180 to 180. */
export const turn = (from: number, to: number) => ((((to - from) % 360) + 540) % 360) - 180;

export const within = (box: Box, p: Point) =>
  p.x >= box.x && p.x <= box.x + box.width && p.y >= box.y && p.y <= box.y + box.height;

/** A number from 0 to 1 that is always the same for one place, so that the grass does not move. */
export function scatter(p: Point, salt: number): number {
  const n = Math.sin(Math.abs(p.x) * 12.9898 + Math.abs(p.y) * 78.233 + salt * 37.719) * 43758.5453;
  return n - Math.floor(n);
}
