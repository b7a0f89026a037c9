import type { Board, Legend, Piece } from "../../api/types";
import { Strokes } from "../../art/drawing";
import { marks } from "../../art/index";
import { type Livery, liveryOf } from "../../art/livery";
import { drawingOf } from "./art";
import type { Rank } from "./stacking";

const sizes: Record<Rank, number> = { commander: 1.08, second: 0.7, heap: 0.68, extra: 0.6 };

/** The outline of a counter, as the attributes of a path. */
export const shapeOf = (piece: Piece, rank: Rank, livery: Livery) => ({
  d: piece.leader ? livery.medallion : livery.block,
  transform: `scale(${sizes[rank]})`,
});

interface Props {
  board: Board;
  piece: Piece;
  rank: Rank;
  count: number;
}

/** A general's medallion, or a heap of units with its number, about the origin. */
export function CounterFace({ board, piece, rank, count }: Props) {
  const legend = board.legend[piece.kind];
  const livery = liveryOf(board.sides, piece.side);
  const { d, transform } = shapeOf(piece, rank, livery);
  const drawing = drawingOf(legend?.icon);
  // The common soldier's figure gives way to the number. Any other kind must be told from him.
  const plain = legend?.icon === "legion";
  const figure = piece.leader
    ? "translate(-13 -13) scale(.26)"
    : !count
      ? "translate(-22 -21) scale(.44)"
      : plain
        ? "translate(-26 -24) scale(.52)"
        : "translate(-25 -25) scale(.46)";
  return (
    <g class={`token counter ${livery.colour} ${piece.leader ? "leader" : "unit"}`} transform={transform}>
      <path class="token-shadow" d={d} transform="translate(1.5 4)" />
      <path class="token-face" d={d} />
      {drawing ? (
        <g class={plain && count ? "watermark" : ""} transform={figure}>
          <Strokes drawing={drawing} />
        </g>
      ) : (
        <text y={count ? -17 : 0}>{legend?.code ?? piece.kind.slice(0, 2)}</text>
      )}
      {count > 0 && !piece.leader && (
        <text class={plain ? "count" : "count aside"} x={plain ? 0 : 17} y={plain ? 2 : 17}>
          {count}
        </text>
      )}
      {piece.marks?.map((mark, i) => (
        <g
          key={mark}
          class="counter-mark"
          transform={`translate(${piece.leader ? -13 + i * 15 : -24 + i * 20} ${piece.leader ? 16 : 28})`}
        >
          <circle r="8.5" />
          <Mark legend={board.legend[mark]} />
        </g>
      ))}
    </g>
  );
}

function Mark({ legend }: { legend: Legend | undefined }) {
  const drawing = marks[legend?.icon ?? ""];
  if (!drawing) return <text>{(legend?.code ?? legend?.name)?.slice(0, 2)}</text>;
  return (
    <g transform="translate(-6 -6) scale(.12)">
      <Strokes drawing={drawing} />
    </g>
  );
}

export function CounterPortrait({ board, piece, count = 0 }: { board: Board; piece: Piece; count?: number }) {
  return (
    <svg class="portrait" viewBox="-25 -25 50 50" aria-hidden="true">
      <CounterFace
        board={board}
        piece={{ ...piece, marks: undefined }}
        rank={piece.leader ? "commander" : "heap"}
        count={count}
      />
    </svg>
  );
}
