import { useMemo } from "preact/hooks";
import type { Board, Scene } from "../api/types";
import { viewBox } from "./geometry";
import { Pieces } from "./Pieces";
import { surfaceOf, withBench } from "./surface";
import { Champions } from "./table/Champions";

/** The most counters that a picture has room to show in full. */
const legible = 60;

/** A scene as a still picture. */
export function BoardPicture({ board, scene, label }: { board: Board; scene: Scene; label: string }) {
  const surface = useMemo(() => surfaceOf(board), [board]);
  const shown = (scene.pieces.length > legible && surface.overview) || surface;
  const Army = shown.Pieces ?? Pieces;
  return (
    <svg
      class="board-picture"
      viewBox={viewBox(withBench(surface, surface.bounds, scene.pieces))}
      role="img"
      aria-label={label}
    >
      {shown.ground(scene.tiles)}
      <Army board={board} surface={surface} pieces={scene.pieces} />
      {surface.measure && (scene.pieces.length === 0 || board.table?.ground === "sea") && (
        <Champions board={board} pieces={scene.pieces} field={surface.measure.field} />
      )}
    </svg>
  );
}
