import type { Board, Piece } from "../../api/types";
import { Strokes } from "../../art/drawing";
import { troops } from "../../art/index";
import { liveryOf } from "../../art/livery";
import type { Box } from "../geometry";

/** Figures of the two sides, face to face, for a picture of a table whose own pieces are specks or not yet there. */
export function Champions({ board, pieces, field }: { board: Board; pieces: readonly Piece[]; field: Box }) {
  const size = Math.min(field.width / 4.6, field.height / 2.6);
  const stretch = board.table?.ground === "sea" ? 1.45 : 1;
  const drawn = Object.keys(board.legend).filter((kind) => board.legend[kind]?.width);
  return (
    <>
      {board.sides.map(({ id }, i) => {
        const kind = pieces.find(({ side }) => side === id)?.kind ?? drawn.at(-i) ?? "";
        return (
          <g
            key={id}
            class={`champion ${liveryOf(board.sides, id).colour}`}
            transform={`scale(${((i ? -1 : 1) * stretch * size) / 100} ${size / 100}) translate(-112 -50)`}
          >
            <Strokes drawing={troops[board.legend[kind]?.icon ?? ""] ?? []} />
          </g>
        );
      })}
    </>
  );
}
