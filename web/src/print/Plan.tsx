import { useMemo } from "preact/hooks";
import type { Board, Handout, Tile } from "../api/types";
import { viewBox } from "../board/geometry";
import { Overlays } from "../board/Overlays";
import { Pieces } from "../board/Pieces";
import { type Surface, surfaceOf, withBench } from "../board/surface";
import type { Scale } from "./scale";

/** How much of the table the sheet settles. */
export type Laid = "all" | "terrain" | "none";

interface Props {
  board: Board;
  handout: Handout;
  laid: Laid;
  scale: Scale;
}

/** The table as it is set up, under a measured grid. */
export function Plan({ board, handout: { scene, zones = [] }, laid, scale }: Props) {
  const surface = useMemo(() => surfaceOf(board), [board]);
  const Army = surface.Pieces ?? Pieces;
  const Zones = surface.Overlays ?? Overlays;
  const pieces = laid === "all" ? scene.pieces : [];
  return (
    <svg
      class="board-picture table-plan"
      viewBox={viewBox(withBench(surface, surface.bounds, pieces))}
      role="img"
      aria-label="The table"
    >
      {surface.ground(tilesOf(scene.tiles, board, laid))}
      <Zones surface={surface} overlays={zones} />
      <Grid board={board} surface={surface} scale={scale} />
      <Army board={board} surface={surface} pieces={pieces} />
    </svg>
  );
}

/** A camp belongs to the deployment, and the rest to the terrain. */
export const tilesOf = (tiles: Tile[], board: Board, laid: Laid) =>
  tiles.filter((tile) => laid === "all" || (laid === "terrain" && board.legend[tile.kind]?.icon !== "camp"));

function Grid({ board: { table }, surface: { measure }, scale }: { board: Board; surface: Surface; scale: Scale }) {
  if (!table || !measure) return null;
  const { field } = measure;
  const marks = (length: number) =>
    Array.from({ length: Math.ceil(length / scale.grid - 1.2) }, (_, i) => (i + 1) * scale.grid);
  const label = (length: number) => scale.length(length).replace(` ${table.measure}`, "");
  const size = field.width / 62;
  return (
    <g class="plan-grid" font-size={size} stroke-width={size / 14}>
      {marks(table.width).map((x) => (
        <g key={`x${x}`} transform={`translate(${measure.toBoard({ x, y: 0 }).x} ${field.y})`}>
          <path d={`M0 0V${field.height}`} />
          <text x={size / 4} y={field.height / 2 - size / 3}>
            {label(x)}
          </text>
        </g>
      ))}
      {marks(table.depth).map((y) => (
        <g key={`y${y}`} transform={`translate(${field.x} ${measure.toBoard({ x: 0, y }).y})`}>
          <path d={`M0 0H${field.width}`} />
          <text x={size / 4} y={size}>
            {label(y)}
          </text>
        </g>
      ))}
    </g>
  );
}
