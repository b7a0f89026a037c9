import type { Piece } from "../api/types";
import type { Point } from "./geometry";
import type { Surface } from "./surface";

/** Where a leader stands, from the centre of a cell that he shares. */
const beside = { x: 27, y: -25 };

/** Returns a function that gives each piece's place among the others. */
export function placement(surface: Surface, pieces: readonly Piece[]): (piece: Piece) => Point {
  const occupied = new Set(pieces.filter((piece) => !piece.leader).map((piece) => piece.at));
  return (piece) => {
    const at = surface.point(piece.at);
    return piece.leader && occupied.has(piece.at) ? { x: at.x + beside.x, y: at.y + beside.y } : at;
  };
}

/** The order of drawing: leaders lie on top. */
export const stacked = (pieces: readonly Piece[]) => pieces.toSorted((a, b) => Number(!!a.leader) - Number(!!b.leader));
