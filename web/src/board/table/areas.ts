import type { Tile } from "../../api/types";
import {
  ahead,
  bearing,
  between,
  boxAround,
  distance,
  type Point,
  polygon,
  polyline,
  scatter,
  turn,
} from "../geometry";
import type { Measure } from "./measure";

/** A tile's ground on the board: the polygon `shape`, or else a band `width` wide along `line`. */
export interface Area {
  shape: Point[];
  line: Point[];
  width: number;
}

export const areaOf = (tile: Tile, measure: Measure): Area => ({
  shape: tile.shape?.map(measure.toBoard) ?? [],
  line: tile.line?.map(measure.toBoard) ?? [],
  width: (tile.width ?? 0) * measure.scale,
});

type Segment = readonly [Point, Point];

export const legs = (line: readonly Point[]): Segment[] => line.slice(1).map((p, i) => [line[i] ?? p, p]);
export const sides = (shape: readonly Point[]) => legs([...shape, ...shape.slice(0, 1)]);

function nearestOn([a, b]: Segment, p: Point): Point {
  const share = ((p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
  return between(a, b, Math.max(0, Math.min(1, share)));
}

export const nearest = (segments: readonly Segment[], p: Point): Point =>
  segments.map((segment) => nearestOn(segment, p)).sort((a, b) => distance(a, p) - distance(b, p))[0] ?? p;

/** Whether a point is in an area, and at least `margin` from its edge. */
export function contains({ shape, line, width }: Area, p: Point, margin = 0): boolean {
  if (shape.length === 0) return line.length > 1 && distance(nearest(legs(line), p), p) <= width / 2 - margin;
  const edges = sides(shape);
  const crossed = edges.filter(([a, b]) => a.y > p.y !== b.y > p.y && p.x < between(a, b, (p.y - a.y) / (b.y - a.y)).x);
  return crossed.length % 2 === 1 && distance(nearest(edges, p), p) >= margin;
}

export function middleOf({ shape, line }: Area): Point {
  const points = shape.length > 0 ? shape : line;
  const mean = (axis: "x" | "y") => points.reduce((sum, p) => sum + p[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** Places about `pitch` apart all over an area, from the top down. They are the same every time. */
export function strewn(area: Area, pitch: number, margin: number): Point[] {
  const box = boxAround([...area.shape, ...area.line], area.width / 2);
  const places: Point[] = [];
  for (let row = 0, y = box.y + margin; y < box.y + box.height; row++, y += pitch * 0.8) {
    for (let x = box.x + margin + (row % 2) * (pitch / 2); x < box.x + box.width; x += pitch) {
      const jog = (at: number, salt: number) => Math.round(at + (scatter({ x, y }, salt) - 0.5) * pitch * 0.5);
      const p = { x: jog(x, 1), y: jog(y, 2) };
      if (contains(area, p, margin)) places.push(p);
    }
  }
  return places;
}

/** Places about `pitch` apart round the edge of a polygon. */
export const rim = (shape: readonly Point[], pitch: number): Point[] =>
  sides(shape).flatMap(([a, b]) => {
    const count = Math.max(1, Math.round(distance(a, b) / pitch));
    return Array.from({ length: count }, (_, i) => between(a, b, i / count));
  });

/** The SVG path of a shape, grown by a radius. It runs clockwise, so that several fill as one. */
export function grown(shape: readonly Point[], radius: number): string {
  const clockwise = sides(shape).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0) >= 0;
  const points = clockwise ? shape : shape.toReversed();
  const [first] = points;
  if (!first) return "";
  if (radius === 0) return polygon(points);
  const edges = sides(points).filter(([a, b]) => distance(a, b) > 0.01);
  const arc = (to: Point) => `A${radius} ${radius} 0 0 1 ${to.x} ${to.y}`;
  const [top, bottom] = [ahead(first, 0, radius), ahead(first, 180, radius)];
  if (edges.length === 0) return polyline([top]) + arc(bottom) + arc(top);
  const joints = edges.map(([corner, next], i) => {
    const [into, out] = [bearing(edges.at(i - 1)?.[0] ?? corner, corner) - 90, bearing(corner, next) - 90];
    const bend = turn(into, out);
    const hollow = bend < 0 && bend > -179;
    const mitre = radius / Math.max(0.5, Math.cos((bend * Math.PI) / 360));
    const start = hollow ? ahead(corner, into + bend / 2, mitre) : ahead(corner, into, radius);
    return `${start.x} ${start.y}${hollow ? "" : arc(ahead(corner, out, radius))}`;
  });
  return `M${joints.join("L")}Z`;
}
