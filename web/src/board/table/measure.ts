import type { Board, Piece, Table } from "../../api/types";
import { ahead, type Box, type Point } from "../geometry";

/** Where a base lies on the screen's board: its centre, its angle and its size. */
export interface Footprint extends Point {
  angle: number;
  width: number;
  depth: number;
}

/** Converts between a table's own units and those of the board as it is drawn. */
export interface Measure {
  /** The table, without the mat around it. */
  field: Box;
  /** Board units to one of the table's. */
  scale: number;
  toBoard(p: Point): Point;
  toTable(p: Point): Point;
  /** A piece that is off the table has none. */
  footprint(piece: Piece): Footprint | undefined;
  /** A length on the board, as players would say it. */
  words(length: number): string;
}

/** The longer side of a typical base, on the board. */
const typical = 60;

export function measureOf(table: Table, { legend }: Board, turned: boolean): Measure {
  const sizes = Object.values(legend)
    .flatMap(({ width, depth = 0 }) => (width ? Math.max(width, depth) : []))
    .sort((a, b) => a - b);
  const base = sizes[sizes.length >> 1] ?? table.width / 15;
  const scale = typical / base;
  const [width, height] = [table.width * scale, table.depth * scale];
  const step = turned ? -scale : scale;
  const toBoard = ({ x, y }: Point) => ({ x: (x - table.width / 2) * step, y: (table.depth / 2 - y) * step });
  return {
    field: { x: -width / 2, y: -height / 2, width, height },
    scale,
    toBoard,
    toTable: ({ x, y }) => ({ x: Math.round(x / step + table.width / 2), y: Math.round(table.depth / 2 - y / step) }),
    footprint: ({ pose, kind }) =>
      pose && {
        ...toBoard(pose),
        angle: pose.heading / 100 + (turned ? 180 : 0),
        width: (legend[kind]?.width || base / 2) * scale,
        depth: (legend[kind]?.depth || base / 2) * scale,
      },
    words: (length) =>
      `${(length / scale / table.per_measure).toFixed(base / table.per_measure < 20 ? 1 : 0)} ${table.measure}`,
  };
}

/** A base's corners, clockwise from the front left. */
export function corners(base: Footprint): Point[] {
  const corner = (right: number, front: number) =>
    ahead(ahead(base, base.angle, (front * base.depth) / 2), base.angle + 90, (right * base.width) / 2);
  return [corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)];
}
