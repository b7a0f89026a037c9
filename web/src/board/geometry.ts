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
