// Where things lie on the board as it is drawn, and how a place there is named to the server.
import type { Board, EditorSpot, Piece, Scene, Thing } from "../api/types";
import {
  ahead,
  bearing,
  between,
  boxAround,
  centre,
  distance,
  minus,
  type Point,
  plus,
  polygon,
} from "../board/geometry";
import { halfWidth, hexPath, radius, sideNames } from "../board/hex/shape";
import type { Surface } from "../board/surface";
import { contains } from "../board/table/areas";
import { corners } from "../board/table/measure";

export interface Lie {
  thing: Thing;
  pieces: Piece[];
  /** The polygons that it covers on a table, or the cells on a grid. */
  shapes: Point[][];
  cells: string[];
  middle: Point;
  /** An SVG path around it. */
  outline: string;
}

export function liesOf(surface: Surface, scene: Scene, things: readonly Thing[]): Lie[] {
  const { measure } = surface;
  const byId = new Map(scene.pieces.map((piece) => [piece.id, piece]));
  return things.map((thing) => {
    const pieces = thing.pieces?.flatMap((id) => byId.get(id) ?? []) ?? [];
    const bases = pieces.flatMap((piece) => measure?.footprint(piece) ?? []).map(corners);
    const shapes = measure && thing.shape ? [thing.shape.map(measure.toBoard)] : bases;
    const cells = thing.cell ? [thing.cell, ...pieces.flatMap(({ also }) => also || [])] : [];
    const points = [...shapes.flat(), ...cells.map((cell) => surface.point(cell))];
    const outline = shapes.map(polygon).join("") + cells.map((cell) => hexPath(surface.point(cell), 0.94)).join("");
    return {
      thing,
      pieces,
      shapes,
      cells,
      outline,
      middle: points.length ? centre(boxAround(points, 0)) : { x: 0, y: 0 },
    };
  });
}

const extent = ({ shapes }: Lie) => {
  const { width, height } = boxAround(shapes.flat(), 0);
  return width * height;
};

/** All that is at a point, the likeliest to be meant first: the piece pointed at, other pieces, then small ground. */
export function liesAt(surface: Surface, lies: readonly Lie[], point: Point, piece?: string): Lie[] {
  const cell = surface.measure ? "" : (surface.cellAt(point) ?? "");
  const pointed = (lie: Lie) => !!piece && !!lie.thing.pieces?.includes(piece);
  const rank = (lie: Lie) => (pointed(lie) ? 0 : lie.pieces.length ? 1 : lie.shapes.length ? 2 + extent(lie) : 2);
  return lies
    .filter(
      (lie) =>
        pointed(lie) ||
        lie.cells.includes(cell) ||
        lie.shapes.some((shape) => contains({ shape, line: [], width: 0 }, point)),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** A move from one point to another, as the server takes it and as it looks. */
export function shiftOf(board: Board, surface: Surface, from: Point, to: Point): { by: EditorSpot; look: Point } {
  if (surface.measure)
    return { by: minus(surface.measure.toTable(to), surface.measure.toTable(from)), look: minus(to, from) };
  const [a, b] = [from, to]
    .map((point) => surface.cellAt(point))
    .map((name) => board.hexes?.cells.find((cell) => cell.name === name));
  const still = { x: 0, y: 0 };
  return a && b
    ? { by: minus(b, a), look: minus(surface.point(b.name), surface.point(a.name)) }
    : { by: still, look: still };
}

/** Points close together all along a stroke, however fast the hand went. */
const traced = (trail: readonly Point[]) =>
  trail.flatMap((to, i) => {
    const from = trail[i - 1] ?? to;
    const count = Math.ceil(distance(from, to) / 10) || 1;
    return Array.from({ length: count }, (_, n) => between(from, to, (n + 1) / count));
  });

/** The hexes that a stroke goes through. One that it only grazes does not count, unless it begins or ends there. */
export function cellsAlong(surface: Surface, trail: readonly Point[]): string[] {
  const crossed = traced(trail).flatMap((point, i, all) => {
    const cell = surface.cellAt(point);
    return cell && (i === 0 || i === all.length - 1 || distance(surface.point(cell), point) < 0.85 * halfWidth)
      ? cell
      : [];
  });
  return [...new Set(crossed)];
}

/** The sides of hexes that a stroke follows from corner to corner, or for a click the nearest. */
export function sidesAlong(surface: Surface, trail: readonly Point[]): EditorSpot[] {
  const middles: Point[] = [];
  let last: Point | undefined;
  for (const point of traced(trail)) {
    const cell = surface.cellAt(point);
    if (!cell) continue;
    const middle = surface.point(cell);
    const around = [0, 60, 120, 180, 240, 300].map((angle) => ahead(middle, angle, radius));
    const nearest = (places: Point[], to: Point) => places.sort((a, b) => distance(a, to) - distance(b, to))[0] ?? to;
    const goal = nearest(around, point);
    // A stroke through the middle of a hex goes round by its rim, so that the line has no gap.
    let from: Point = last ?? goal;
    for (let steps = 0; steps < 3 && distance(from, goal) > 1; steps++) {
      const at = from;
      from = nearest(
        around.filter((corner) => Math.abs(distance(corner, at) - radius) < 1),
        goal,
      );
      if (distance(at, from) < radius + 1) middles.push(between(at, from, 0.5));
    }
    last = goal;
  }
  return (trail.length > 1 ? middles : trail).flatMap((point) => {
    const cell = surface.cellAt(point);
    return cell ? { cell, edge: sideNames.at(Math.round((90 - bearing(surface.point(cell), point)) / 60) % 6) } : [];
  });
}

/** Places for bases abreast, from where a stroke began toward where it is. */
export function abreast(trail: readonly Point[], width: number): Point[] {
  const [from] = trail;
  if (!from) return [];
  const reach = (trail.at(-1) ?? from).x - from.x;
  const count = Math.min(24, 1 + Math.round(Math.abs(reach) / width));
  return Array.from({ length: count }, (_, i) => plus(from, { x: Math.sign(reach) * i * width, y: 0 }));
}
