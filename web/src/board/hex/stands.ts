// Where counters stand: on one cell or two, in a stack, beside a unit, or off the board.
import type { Board, Piece } from "../../api/types";
import { between, centre, type Point, plus } from "../geometry";
import type { Surface } from "../surface";

/** A counter's centre, and the way that it faces on the screen. */
export interface Stand extends Point {
  angle: number;
  /** It is a leader who shares his cell. */
  beside?: boolean;
}

export type Stands = (pieces: readonly Piece[]) => (piece: Piece) => Stand;

/** How far apart the pieces that wait to enter are set, and how many make a row. */
const [pitch, abreast] = [76, 20];

/** Where the leaders in a cell stand from its centre, if they share it. */
const corners = [
  { x: -27, y: -27 },
  { x: 27, y: -27 },
  { x: -27, y: 22 },
  { x: 27, y: 22 },
];

/** Waiting pieces sit by wing, its leaders first, and then by formation and kind. */
const rank = ({ wing, leader, group, kind }: Piece) => [wing, leader ? 0 : 1, group, kind].join(" ");

export function standsOf(board: Board, { bounds, turned, point }: Surface): Stands {
  // A piece keeps its seat, so that the rest do not shuffle up as it enters. Each wing begins a row.
  const benches = new Map(board.sides.map(({ id }) => [id, [] as string[]]));
  function seat({ id, side }: Piece, pieces: readonly Piece[]): Point {
    const bench = benches.get(side) ?? [];
    if (!bench.includes(id)) {
      const waiting = pieces.filter((piece) => !piece.at && piece.side === side && !bench.includes(piece.id));
      waiting.sort((a, b) => rank(a).localeCompare(rank(b)));
      for (const [i, piece] of waiting.entries()) {
        while (piece.wing !== waiting[i - 1]?.wing && bench.length % abreast) bench.push("");
        bench.push(piece.id);
      }
    }
    const [i, middle] = [Math.max(0, bench.indexOf(id)), centre(bounds)];
    const outward = board.sides.some((s) => s.id === side && s.edge === "top") === !!turned ? 1 : -1;
    return {
      x: middle.x + ((i % abreast) - (abreast - 1) / 2) * pitch,
      y: middle.y + outward * (bounds.height / 2 + (Math.floor(i / abreast) + 0.7) * pitch),
    };
  }
  return (pieces) => (piece) => {
    const angle = (piece.heading ?? 0) / 100 + (turned ? 180 : 0);
    if (!piece.at) return { ...seat(piece, pieces), angle };
    const at = between(point(piece.at), point(piece.also || piece.at), 0.5);
    if (piece.below) return { ...plus(at, { x: 8, y: 9 }), angle };
    if (!piece.leader) return { ...at, angle };
    const company = pieces.filter((other) => other.at === piece.at || other.also === piece.at);
    const place = company.filter(({ leader }) => leader).findIndex(({ id }) => id === piece.id);
    return {
      ...plus(at, (company.length > 1 && corners[place % 4]) || { x: 0, y: 0 }),
      angle: 0,
      beside: company.length > 1,
    };
  };
}
