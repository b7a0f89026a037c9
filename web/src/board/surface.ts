import type { ComponentChildren, ComponentType } from "preact";
import type { Board, Overlay, Piece, Tile } from "../api/types";
import type { Scales } from "./camera";
import { type Box, boxAround, type Point } from "./geometry";
import type { Stands } from "./hex/stands";
import { hexSurface } from "./hex/surface";
import { mapSurface } from "./map/surface";
import type { PiecesProps } from "./Pieces";
import type { TargetsProps } from "./Targets";
import { corners, type Measure } from "./table/measure";
import { tableSurface } from "./table/surface";

/** The ground of a game. Pieces, choices, animation and the camera know it only through this. */
export interface Surface {
  /** Everything that the ground draws lies in this box. A unit is about 60 of its units across. */
  bounds: Box;
  /** The centre of a cell. On a measured table the cells are the pieces, so it needs those. */
  point(cell: string, pieces?: readonly Piece[]): Point;
  /** The cell under a point, if there is one. On a measured table it is the ID of the topmost tile. */
  cellAt(point: Point, tiles?: readonly Tile[]): string | undefined;
  /** An SVG path around a cell, about its centre. */
  outline: string;
  ground(tiles: readonly Tile[]): ComponentChildren;

  /** The board is seen from its top edge. */
  turned?: boolean;
  /** Set on a measured table. */
  measure?: Measure;
  /** Set on a grid of counters: where each stands, and the board as the minimap shows it. */
  stands?: Stands;
  overview?: { ground(tiles: readonly Tile[]): ComponentChildren; Pieces: ComponentType<PiecesProps> };
  /** Limits for the camera, where the usual ones do not suit. */
  scales?: Scales;
  /**
   * Draws the pieces, in place of one token to a cell. What can be pointed at has `data-piece` and `data-cell`, the
   * class `piece` with its glow, and a `tabindex`.
   */
  Pieces?: ComponentType<PiecesProps>;
  /** Draws the cells that can be chosen, in place of their outlines. Each has `data-cell` and the class `target`. */
  Targets?: ComponentType<TargetsProps>;
  /** Draws overlays, in place of a wash on each of their cells. */
  Overlays?: ComponentType<{ surface: Surface; overlays: readonly Overlay[] }>;
}

/** The surface of a board, turned so that the edge of the side `near` is at the bottom. */
export function surfaceOf(board: Board, near?: string): Surface {
  if (board.map) return mapSurface(board.map, board);
  const turned = board.sides.some((side) => side.id === near && side.edge === "top");
  if (board.table) return tableSurface(board.table, board, turned);
  return hexSurface(board.hexes ?? { cells: [] }, board, turned);
}

/** A box grown to take in any pieces that wait beside the board. */
export function withBench({ measure, stands }: Surface, box: Box, pieces: readonly Piece[]): Box {
  const bases = pieces
    .flatMap((piece) => measure?.footprint(piece) ?? [])
    .flatMap((base) => corners({ ...base, depth: base.depth + 16 }));
  const seats = stands ? pieces.filter(({ at }) => !at).map(stands(pieces)) : [];
  const counters = seats.flatMap((seat) => corners({ ...seat, width: 100, depth: 100 }));
  return boxAround([box, { x: box.x + box.width, y: box.y + box.height }, ...bases, ...counters], 0);
}
