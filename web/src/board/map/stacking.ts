// Gathers the pieces of a map into stacks, and finds each a place beside its space.
import type { Board, Piece } from "../../api/types";
import { type Box, centre, type Point } from "../geometry";
import type { Chart } from "./chart";
import { radiusOf, siegeRoom } from "./names";
import { around, boxAt, cheapest, overlap } from "./room";

/** How a counter is drawn: a stack's commander, a general under him, its largest heap, or another heap. */
export type Rank = "commander" | "second" | "heap" | "extra";

/** A leader, or all of a stack's units of one kind. */
export interface Counter extends Point {
  pieces: [Piece, ...Piece[]];
  rank: Rank;
  stack: Stack;
}

export interface Stack {
  /** Its commander, or else any of its pieces. */
  head: Piece;
  box: Box;
  home: Point;
}

const widths: Record<Rank, number> = { commander: 38, second: 20, heap: 42, extra: 36 };

/** The part of a general's name that fits over his stack. */
export function shortName(board: Board, piece: Piece): string {
  const name = piece.name ?? board.legend[piece.kind]?.name ?? "";
  return name.length > 11 ? (name.split(" ").at(-1) ?? name) : name;
}

export const ribbonWidth = (name: string) => name.length * 9.6 + 14;

function grouped(pieces: readonly Piece[], key: (piece: Piece) => string): Counter["pieces"][] {
  const groups = new Map<string, Counter["pieces"]>();
  for (const piece of pieces) groups.set(key(piece), [...(groups.get(key(piece)) ?? []), piece]);
  return [...groups.values()];
}

export const strengthOf = (pieces: readonly Piece[]) => pieces.reduce((sum, { strength }) => sum + (strength ?? 0), 0);

export function countersOf(board: Board, chart: Chart, pieces: readonly Piece[], scale: number): Counter[] {
  const places = [...chart.places.values()];
  const signs = places.map((place) => boxAt(place, 2 * (radiusOf(place) - 2) * scale));
  const markers = siegeRoom(chart, pieces, scale);
  const taken: Box[] = [];
  const led = (stack: Piece[]) => Number(stack.some(({ leader }) => leader));
  const post = ({ at, side, inside }: Piece) => [at, side, inside].join();
  const idle = pieces.filter(({ leader, id, with: under }) => leader && !under && !pieces.some((p) => p.with === id));
  // A leader with no command stands beside any units that have no leader.
  const commander = (p: Piece) => p.with ?? (p.leader ? p.id : idle.find((leader) => post(leader) === post(p))?.id);
  const stacks = grouped(pieces, (p) => `${post(p)} ${commander(p)}`);

  return stacks
    .sort((a, b) => led(b) - led(a))
    .flatMap((members) => {
      const head = members.find((piece) => piece.leader && !piece.with) ?? members[0];
      const home = chart.places.get(head.at);
      if (!home) return [];
      const heaps = grouped(
        members.filter(({ leader }) => !leader),
        ({ kind, marks }) => `${kind} ${marks}`,
      ).sort((a, b) => strengthOf(b) - strengthOf(a));
      const row: Pick<Counter, "pieces" | "rank">[] = [
        ...members.filter((piece) => piece.leader && piece !== head).map((piece) => part([piece], "second")),
        ...(head.leader ? [part([head], "commander")] : []),
        ...heaps.map((heap, i) => part(heap, i === 0 || heap[0].kind === heaps[0]?.[0].kind ? "heap" : "extra")),
      ];
      const span = row.reduce((sum, { rank }) => sum + widths[rank], 0);
      const width = Math.max(span, head.leader ? ribbonWidth(shortName(board, head)) : 0) * scale;
      const height = (head.leader ? 62 : 42) * scale;
      const spots = [-2, 16, 38].flatMap((gap) => around(home, width, height, (radiusOf(home) + gap) * scale));
      // Above its space is best, since the name is usually below.
      const preference = (rank: number) => ([330, 0, 120, 120][rank % 8] ?? 260) + Math.floor(rank / 8) * 520;
      const others = [...signs.filter((_, i) => places[i] !== home), ...markers];
      const box = cheapest(
        spots,
        (spot, rank) =>
          (overlap(spot, taken) * 4 + overlap(spot, others) * 2 + width * height - overlap(spot, [chart.bounds])) /
            scale ** 2 +
          preference(rank),
      );
      if (!box) return [];
      taken.push(box);

      const stack = { head, box, home };
      let x = centre(box).x - (span / 2) * scale;
      return row.map((counter) => {
        x += widths[counter.rank] * scale;
        return { ...counter, stack, x: x - (widths[counter.rank] / 2) * scale, y: box.y + height - 21 * scale };
      });
    });
}

const part = (pieces: Counter["pieces"], rank: Rank) => ({ pieces, rank });
