// One counter, about its centre. Its body turns to show its facing, and all that is printed on it stays upright.
import type { Board, Piece } from "../../api/types";
import { Strokes } from "../../art/drawing";
import { openOrder, troops } from "../../art/index";
import { liveryOf } from "../../art/livery";
import { Badge, Token } from "../../art/Token";
import { ahead, translate } from "../geometry";
import { halfWidth } from "./shape";

const marked = (board: Board, piece: Piece, icon: string) =>
  !!piece.marks?.some((mark) => board.legend[mark]?.icon === icon);

/** A unit's body with its front at the top, and the band along that front. A column is narrow and deep. */
function bodyOf(board: Board, piece: Piece): { outline: string; front: string } {
  if (piece.leader) return { outline: liveryOf(board.sides, piece.side).medallion, front: "" };
  const column = marked(board, piece, "column");
  const longer = piece.also ? halfWidth : 0;
  const [x, y] = column ? [25, 30 + longer] : [32 + longer, 26];
  const flat = column ? 0 : longer;
  const front = `M${-x} ${-y}L${-flat} ${-y - 14}H${flat}L${x} ${-y}`;
  // The second side's rear corners are rounded, as its blocks are arched.
  const [r, rear] = [piece.side === board.sides[1].id ? 20 : 3, y + 5];
  return {
    front,
    outline: `${front}V${rear - r}Q${x} ${rear} ${x - r} ${rear}H${r - x}Q${-x} ${rear} ${-x} ${rear - r}Z`,
  };
}

const origin = { x: 0, y: 0 };

interface Props {
  board: Board;
  piece: Piece;
  angle: number;
  /** Leaves out a unit's figures, code and badges. */
  blank?: boolean;
}

export function Counter({ board, piece, angle, blank }: Props) {
  const livery = liveryOf(board.sides, piece.side);
  const kind = board.legend[piece.kind];
  const { outline, front } = bodyOf(board, piece);
  const states = ["routed", "finished", "active"].filter((icon) => marked(board, piece, icon));
  // What the look of the counter already tells needs no badge.
  const badges = piece.marks?.filter((mark) => !["column", "active"].includes(board.legend[mark]?.icon ?? "")) ?? [];
  const badge = (mark: string, x: number, y: number) => (
    <Badge
      key={mark}
      name={board.legend[mark]?.icon || mark}
      code={board.legend[mark]?.code}
      x={x}
      y={y}
      family="mark"
    />
  );
  if (piece.leader) {
    return (
      <g class={`officer ${livery.colour} ${states.join(" ")}`}>
        <path class="halo" d={outline} />
        <Token piece={{ ...piece, marks: undefined }} legend={board.legend} livery={livery} />
        <g class="print">
          <text class="officer-name" y="-23">
            {piece.name}
          </text>
          {badges.map((mark, i) => badge(mark, -17, 12 - 16 * i))}
        </g>
      </g>
    );
  }
  const figure = troops[kind?.icon ?? ""];
  // One that fills two cells has a further figure in each.
  const along = angle + (marked(board, piece, "column") ? 0 : 90);
  const ranks = (piece.also ? [-1, 0, 1] : [0]).map((i) => ahead({ x: 0, y: i ? 10 : 0 }, along, i * 48));
  // Its badges go to its ends, clear of the figures.
  const [left = origin, , right = origin] = ranks.map(({ x, y }) => ({ x, y: y && y - 10 })).sort((a, b) => a.x - b.x);
  const hits = (piece.full ?? 0) - (piece.strength ?? 0);
  return (
    <g class={`token chit ${livery.colour} ${states.join(" ")} ${openOrder.includes(kind?.icon ?? "") ? "open" : ""}`}>
      <path class="chit-shadow" d={outline} transform={`translate(2 3) rotate(${angle})`} />
      <g transform={`rotate(${angle})`}>
        <path class="halo" d={outline} />
        <path class="token-face" d={outline} />
        <path class="chit-front" d={front} transform="translate(0 3) scale(.94 1)" />
      </g>
      {!piece.below && !blank && (
        <g class="print">
          {figure &&
            ranks.map((at) => (
              <g
                key={`${at.x} ${at.y}`}
                transform={`${translate(at)} scale(${piece.side === board.sides[1].id ? -1 : 1} 1) translate(-18 -28) scale(.36)`}
              >
                <Strokes drawing={figure} />
              </g>
            ))}
          <text class="chit-code" y="17">
            {kind?.code} <tspan>{piece.full}</tspan>
          </text>
          <g transform={`${translate(left)} scale(1.1)`}>{badges.map((mark, i) => badge(mark, -27, -1 - 15 * i))}</g>
        </g>
      )}
      {hits > 0 && (
        <g
          class={(piece.strength ?? 0) <= 2 ? "chit-hits grave" : "chit-hits"}
          transform={`${translate(right)} ${piece.below ? "translate(27 24) scale(.8)" : "translate(27 -17)"}`}
        >
          <circle r="12.5" />
          <text>{hits}</text>
        </g>
      )}
    </g>
  );
}
