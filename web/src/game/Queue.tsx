import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board, Piece, Scene } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { pieceName } from "../board/Pieces";

interface Props {
  board: Board;
  scene: Scene;
  onSeek(piece: Piece): void;
}

/** Over the board: who acts, who is to come, and who has finished. A click finds him. */
export function Queue({ board, scene: { queue = [], pieces }, onSeek }: Props) {
  const list = useRef<HTMLOListElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because another is at the head.
  useLayoutEffect(() => list.current?.scrollTo({ left: 0 }), [queue[0]?.piece]);
  return (
    <ol ref={list} class="queue" aria-label="Order of play">
      {queue.map(({ piece: id, rank, active, done }) => {
        const piece = pieces.find((other) => other.id === id);
        if (!piece) return null;
        const livery = liveryOf(board.sides, piece.side);
        return (
          <li key={id} class={`${livery.colour} ${done && !active ? "done" : ""}`} aria-current={!!active}>
            <button type="button" title={done && !active ? "Has finished" : undefined} onClick={() => onSeek(piece)}>
              <SideMark livery={livery} /> {pieceName(board, piece)} <b>{rank}</b>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
