import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Board, Piece } from "../../api/types";
import { ships } from "../../art/index";
import { liveryOf } from "../../art/livery";
import { distance, polygon, turn } from "../geometry";
import { Described, type Glow, type Motion, type PiecesProps, pieceLabel } from "../Pieces";
import { Element } from "./Element";
import { Insignia } from "./Insignia";
import { corners, type Footprint } from "./measure";
import { Ship } from "./Ship";

const commands = new WeakMap<Board, Map<string, string[]>>();

/** Numbers each side's commands as they are first seen, so that none changes its flash when another is wiped out. */
function commandsOf(board: Board, pieces: readonly Piece[]): (piece: Piece) => number {
  const bySide = commands.get(board) ?? new Map<string, string[]>();
  commands.set(board, bySide);
  for (const { side, group } of pieces) {
    const known = bySide.get(side) ?? [];
    if (group && !known.includes(group)) bySide.set(side, [...known, group]);
  }
  return ({ side, group = "" }) => {
    const known = bySide.get(side) ?? [];
    return known.length > 1 ? known.indexOf(group) : -1;
  };
}

/** The pieces on a measured table. Their glow lies under them all, so that a line has one outline. */
export function Bases({ board, surface: { measure }, pieces, glow, motion }: PiecesProps) {
  const before = new Map(motion?.before.map((piece) => [piece.id, piece]));
  const present = new Set(pieces.flatMap((piece) => (piece.pose ? piece.id : [])));
  const fallen = motion?.before.filter((piece) => !present.has(piece.id)) ?? [];
  const placed = [...pieces, ...fallen].flatMap((piece) => {
    const base = measure?.footprint(piece);
    return base ? { piece, base, look: present.has(piece.id) ? glow?.(piece) : ("fallen" as const) } : [];
  });
  const commandOf = commandsOf(board, pieces);
  const outlines = (look: Glow) => placed.map((p) => (p.look === look ? polygon(corners(p.base)) : "")).join("");
  // Deep in a block no glow shows, so the pieces that cannot be picked are dimmed as well.
  const picking = placed.find((p) => p.look === "ready")?.piece.side;
  const idle = placed.filter((p) => !p.look && p.piece.side === picking && !afloat(board, p.piece));
  // Arrow keys reach every piece, so one is enough as a way in.
  const entry = placed.find((p) => p.look === "selected") ?? placed.find((p) => p.look === "ready") ?? placed[0];
  return (
    <g class="bases">
      <path class="aura wide" d={outlines("ready")} />
      <path class="aura" d={outlines("ready")} />
      <path class="aura minor" d={outlines("ready minor")} />
      {placed.map(({ piece, base, look }) => {
        const was = before.get(piece.id);
        return (
          <Standing
            key={piece.id}
            board={board}
            piece={piece}
            base={base}
            command={commandOf(piece)}
            look={look}
            stop={glow && piece === entry?.piece}
            motion={motion}
            from={was && measure?.footprint(was)}
            lost={was ? vigour(was) - vigour(piece) : 0}
          />
        );
      })}
      <path class="veil" d={idle.map(({ base }) => polygon(corners(base))).join("")} />
      <path class="chosen edge" d={outlines("selected")} />
      <path class="chosen" d={outlines("selected")} />
    </g>
  );
}

const afloat = (board: Board, piece: Piece) => !!ships[board.legend[piece.kind]?.icon ?? ""];

const vigour = ({ strength = 0, gauges = [] }: Piece) => gauges.reduce((sum, { value }) => sum + value, strength);

interface Props {
  board: Board;
  piece: Piece;
  base: Footprint;
  /** Its place among its side's commands, or -1. */
  command: number;
  look: Glow | "fallen" | undefined;
  /** Whether the Tab key stops here. It is undefined for a piece that cannot be pointed at. */
  stop: boolean | undefined;
  motion: Motion | undefined;
  from: Footprint | undefined;
  lost: number;
}

const stance = ({ x, y }: Footprint, angle: number) => ({ transform: `translate(${x}px, ${y}px) rotate(${angle}deg)` });

function Standing({ board, piece, base, command, look, stop, motion, from, lost }: Props) {
  const ref = useRef<SVGGElement>(null);
  const { angle, width, depth } = base;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a motion has one start and one end.
  useLayoutEffect(() => {
    if (!from || (distance(from, base) === 0 && from.angle === angle)) return;
    const frames = [stance(from, angle + turn(angle, from.angle)), stance(base, angle)];
    const march = ref.current?.animate(frames, { duration: motion?.ms, easing: "ease-in-out" });
    return () => march?.cancel();
  }, [motion]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a ghost is a new object at every step of a drag, but looks the same.
  const token = useMemo(() => {
    const Body = afloat(board, piece) ? Ship : Element;
    const shown = { board, piece, width, depth, angle };
    return (
      <g
        class={`token base ${liveryOf(board.sides, piece.side).colour} ${piece.marks?.some((mark) => board.legend[mark]?.icon === "hulk") ? "hulk" : ""}`}
      >
        <Body {...shown} />
        <Insignia {...shown} afloat={afloat(board, piece)} command={command} />
      </g>
    );
  }, [board, JSON.stringify({ ...piece, pose: undefined }), angle, command]);
  if (stop === undefined) return <g style={stance(base, angle)}>{token}</g>;
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      ref={ref}
      class={`piece ${look === "selected" ? "ready selected" : (look ?? "")} ${lost > 0 ? "struck" : ""}`}
      style={stance(base, angle)}
      data-piece={piece.id}
      data-cell={piece.id}
      role="button"
      tabindex={stop ? 0 : -1}
      aria-pressed={look === "selected"}
    >
      <Described label={pieceLabel(board, piece)}>{token}</Described>
      <rect class="halo" x={-width / 2} y={-depth / 2} width={width} height={depth} />
      {lost > 0 && (
        <g transform={`rotate(${-angle})`}>
          <text class="loss">−{lost}</text>
        </g>
      )}
    </g>
  );
}
