import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Board, Piece } from "../api/types";
import { liveryOf } from "../art/livery";
import { outline, Token } from "../art/Token";
import { capital } from "../ui/words";
import { type Point, translate } from "./geometry";
import { placement, stacked } from "./placement";
import type { Surface } from "./surface";

/** How a piece stands out: it can be picked, it is picked, or a choice or an event concerns it. */
export type Glow = "ready" | "ready minor" | "selected" | "affected";

/** One step of playback: where the pieces were, the paths of those that move, and how long it takes. */
export interface Motion {
  before: readonly Piece[];
  paths: readonly (readonly string[])[];
  ms: number;
}

/** The cells that a piece crosses between two others. */
export const crossed = (motion: Motion, from: string, to: string) =>
  motion.paths.find((path) => path[0] === from && path.at(-1) === to)?.slice(1, -1) ?? [];

export interface PiecesProps {
  board: Board;
  surface: Surface;
  pieces: readonly Piece[];
  /** It is absent in a still picture, where nothing can be pointed at. */
  glow?(piece: Piece): Glow | undefined;
  motion?: Motion | undefined;
  carried?: { piece: string; point: Point } | undefined;
}

export function pieceName(board: Board, piece: Piece): string {
  return piece.name ?? capital(board.legend[piece.kind]?.name ?? piece.kind);
}

/** A piece in words, for those who cannot see it. */
export function pieceLabel(board: Board, piece: Piece): string {
  const named = (key: string | undefined) => board.legend[key ?? ""]?.name;
  return [
    piece.pose || !piece.at ? pieceName(board, piece) : `${pieceName(board, piece)} on ${piece.at}`,
    board.sides.find((side) => side.id === piece.side)?.name,
    named(piece.group),
    piece.heading !== undefined && `facing ${Math.round(piece.heading / 3000) || 12} o'clock`,
    piece.full && `strength ${piece.strength ?? 0} of ${piece.full}`,
    ...(piece.gauges ?? []).map(({ name, value, full }) => `${named(name)} ${value} of ${full}`),
    ...(piece.marks ?? []).map(named),
  ]
    .filter(Boolean)
    .join(", ");
}

/** A piece's face is a picture, codes and all, and its button takes its name from the words that stand for it. */
export function Described({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: an SVG group is not interactive.
    <g role="img" aria-label={label}>
      {children}
    </g>
  );
}

export function Pieces({ board, surface, pieces, glow, motion, carried }: PiecesProps) {
  const place = placement(surface, pieces);
  if (!glow) {
    return (
      <g>
        {stacked(pieces).map((piece) => (
          <g key={piece.id} transform={translate(place(piece))}>
            <SideToken board={board} piece={piece} />
          </g>
        ))}
      </g>
    );
  }
  const placeBefore = placement(surface, motion?.before ?? []);
  const before = new Map(motion?.before.map((piece) => [piece.id, piece]));
  const present = new Set(pieces.map((piece) => piece.id));
  const fallen = motion?.before.filter((piece) => !present.has(piece.id)) ?? [];

  // Arrow keys reach every piece, so with none to pick, one is enough as a way in.
  const stops = pieces.filter((piece) => glow(piece) && glow(piece) !== "affected");

  const route = (piece: Piece): Point[] | undefined => {
    const was = before.get(piece.id);
    if (!motion || !was || was.at === piece.at) return undefined;
    const by = crossed(motion, was.at, piece.at);
    return [placeBefore(was), ...by.map((cell) => surface.point(cell)), place(piece)];
  };

  return (
    <g>
      {stacked([...pieces, ...fallen]).map((piece) => (
        <Standing
          key={piece.id}
          board={board}
          piece={piece}
          at={carried?.piece === piece.id ? carried.point : (present.has(piece.id) ? place : placeBefore)(piece)}
          look={present.has(piece.id) ? glow(piece) : "fallen"}
          motion={motion}
          route={route(piece)}
          stop={stops.length > 0 ? stops.includes(piece) : piece === pieces[0]}
          lost={(before.get(piece.id)?.strength ?? 0) - (piece.strength ?? 0)}
        />
      ))}
    </g>
  );
}

function SideToken({ board, piece }: { board: Board; piece: Piece }) {
  const livery = liveryOf(board.sides, piece.side);
  return <Token piece={piece} legend={board.legend} livery={livery} mirrored={piece.side === board.sides[1].id} />;
}

interface StandingProps {
  board: Board;
  piece: Piece;
  at: Point;
  look: Glow | "fallen" | undefined;
  motion: Motion | undefined;
  route: Point[] | undefined;
  lost: number;
  /** The Tab key stops here. */
  stop: boolean;
}

const shift = (p: Point) => ({ transform: `translate(${p.x}px, ${p.y}px)` });

function Standing({ board, piece, at, look, motion, route, lost, stop }: StandingProps) {
  const ref = useRef<SVGGElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a motion has one route, built anew at each render.
  useLayoutEffect(() => {
    const march = route && ref.current?.animate(route.map(shift), { duration: motion?.ms, easing: "ease-in-out" });
    return () => march?.cancel();
  }, [motion]);

  const livery = liveryOf(board.sides, piece.side);
  const token = useMemo(() => <SideToken board={board} piece={piece} />, [piece, board]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      ref={ref}
      class={`piece ${look ?? ""} ${motion && lost > 0 ? "struck" : ""}`}
      style={shift(at)}
      data-piece={piece.id}
      data-cell={piece.at}
      role="button"
      tabindex={stop ? 0 : -1}
      aria-pressed={look === "selected"}
    >
      <Described label={pieceLabel(board, piece)}>
        <path class="halo" d={outline(piece, livery)} />
        {token}
      </Described>
      {motion && lost > 0 && <text class="loss">−{lost}</text>}
    </g>
  );
}
