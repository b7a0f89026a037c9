import type { Board, Piece } from "../../api/types";
import { Strokes } from "../../art/drawing";
import { troops } from "../../art/index";
import { liveryOf } from "../../art/livery";
import type { Box } from "../geometry";

/** Who stands for a side that has no pieces yet. */
const standIns: Readonly<Record<string, string>> = { rome: "heavy-infantry", carthage: "elephants" };

/** Figures of the two sides, face to face, for a picture of a table whose own pieces are specks or not yet there. */
export function Champions({ board, pieces, field }: { board: Board; pieces: readonly Piece[]; field: Box }) {
  // Ships are long, and meet in the middle. Soldiers stand aside, to leave the ground in view.
  const [stretch, size, apart] = board.table?.ground === "sea" ? [1.45, 0.3, 110] : [1, 0.44, 172];
  const scale = (field.height * size) / 100;
  return (
    <>
      {board.sides.map(({ id }, i) => {
        const icon = board.legend[pieces.find(({ side }) => side === id)?.kind ?? ""]?.icon ?? standIns[id];
        return (
          <g
            key={id}
            class={`champion ${liveryOf(board.sides, id).colour}`}
            transform={`scale(${(i ? -1 : 1) * stretch * scale} ${scale}) translate(${-apart} -50)`}
          >
            <Strokes drawing={troops[icon ?? "hoplites"] ?? []} />
          </g>
        );
      })}
    </>
  );
}
