import type { Board, Piece } from "../../api/types";
import { Strokes } from "../../art/drawing";
import { openOrder, troops } from "../../art/index";
import { turn } from "../geometry";

/** A base to be drawn about its centre, with its front at the top. It will be seen at `angle`. */
export interface Shown {
  board: Board;
  piece: Piece;
  width: number;
  depth: number;
  angle: number;
}

/** Whether what is written on a base must be turned round to be read. */
export const inverted = (angle: number) => Math.abs(turn(0, angle)) > 91;

export const isGeneral = ({ legend }: Board, piece: Piece) =>
  !!piece.leader || [piece.kind, ...(piece.marks ?? [])].some((key) => legend[key]?.icon === "general");

/** A base of troops. The second side's has rounded rear corners, as its blocks are arched. */
export function Element({ board, piece, width, depth, angle }: Shown) {
  const kind = board.legend[piece.kind];
  const figure = troops[kind?.icon ?? ""];
  const [x, y] = [width / 2 - 0.5, depth / 2 - 0.5];
  // A pale band marks the front.
  const front = depth < 50 ? 3.2 : 5;
  const r = piece.side === board.sides[1].id ? Math.min(7, y / 2) : 0;
  const outline = `M${-x} ${-y}H${x}V${y - r}q0 ${r} ${-r} ${r}H${r - x}q${-r} 0 ${-r} ${-r}Z`;

  // A shallow base has its code beside the figure, and a deep one under it.
  const room = Math.min(60, depth - front - 3 - (piece.full ? 11 : 0));
  const code = piece.full && figure ? "" : (kind?.code ?? "");
  const beside = room < 36;
  const size = Math.min(width - 10, beside || !code ? room : room - 11);
  const letters = beside ? Math.min(15, ((width - size - 5) * 1.75) / code.length) : 12;
  const written = code.length * letters * 0.56;
  const at = beside ? { x: -(size + written + 1) / 2, y: -size / 2 } : { x: -size / 2, y: -room / 2 };
  return (
    <g
      class={`element ${isGeneral(board, piece) ? "general" : ""} ${openOrder.includes(kind?.icon ?? "") ? "open" : ""}`}
    >
      <path class="token-face" d={outline} />
      <path class="front" d={`M${-x} ${-y}H${x}v${front}H${-x}Z`} />
      <g transform={`translate(0 ${front / 2 - (piece.full ? 5.5 : 0)}) rotate(${inverted(angle) ? 180 : 0})`}>
        {figure && (
          <g transform={`translate(${at.x} ${at.y}) scale(${size / 100})`}>
            <Strokes drawing={figure} />
          </g>
        )}
        <text x={beside && figure ? (size + 1) / 2 : 0} y={beside || !figure ? 0 : room / 2 - 7} font-size={letters}>
          {code}
        </text>
      </g>
    </g>
  );
}
