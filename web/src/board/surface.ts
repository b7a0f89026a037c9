import type { ComponentChildren } from "preact";
import type { Board, Tile } from "../api/types";
import type { Box, Point } from "./geometry";
import { hexSurface } from "./hex/surface";

/** The ground of a game. Pieces, choices, animation and the camera know it only through this. */
export interface Surface {
  /** Everything that the ground draws lies in this box. A unit is about 60 of its units across. */
  bounds: Box;
  /** The centre of a cell. */
  point(cell: string): Point;
  /** The cell under a point, if there is one. */
  cellAt(point: Point): string | undefined;
  /** An SVG path around a cell, about its centre. */
  outline: string;
  ground(tiles: readonly Tile[]): ComponentChildren;
}

/** The surface of a board, turned so that the edge of the side `near` is at the bottom. */
export function surfaceOf(board: Board, near?: string): Surface {
  const turned = board.sides.some((side) => side.id === near && side.edge === "top");
  return hexSurface(board.hexes ?? { cells: [] }, board, turned);
}
