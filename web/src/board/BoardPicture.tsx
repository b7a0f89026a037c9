import { useMemo } from "preact/hooks";
import type { Board, Scene } from "../api/types";
import { liveryOf } from "../art/livery";
import { Token } from "../art/Token";
import { translate, viewBox } from "./geometry";
import { placement, stacked } from "./placement";
import { surfaceOf } from "./surface";

/** A scene as a still picture. */
export function BoardPicture({ board, scene, label }: { board: Board; scene: Scene; label: string }) {
  const surface = useMemo(() => surfaceOf(board), [board]);
  const place = placement(surface, scene.pieces);
  return (
    <svg class="board-picture" viewBox={viewBox(surface.bounds)} role="img" aria-label={label}>
      {surface.ground(scene.tiles)}
      {stacked(scene.pieces).map((piece) => (
        <g key={piece.id} transform={translate(place(piece))}>
          <Token
            piece={piece}
            legend={board.legend}
            livery={liveryOf(board.sides, piece.side)}
            mirrored={piece.side === board.sides[1].id}
          />
        </g>
      ))}
    </svg>
  );
}
