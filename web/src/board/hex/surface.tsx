import type { Board, HexGrid } from "../../api/types";
import { boxAround, distance, type Point } from "../geometry";
import type { Surface } from "../surface";
import { Areas } from "./Areas";
import { Blocks, Counters } from "./Counters";
import { Ground, type Layout, Outline } from "./Ground";
import { halfWidth, hexPath, keyOf, radius } from "./shape";
import { standsOf } from "./stands";

export function hexSurface(grid: HexGrid, board: Board, turned: boolean): Surface {
  const sign = turned ? -1 : 1;
  const cells = grid.cells.map(({ name, x, y, level = 0 }) => ({
    name,
    level,
    x: sign * x * halfWidth,
    y: -sign * y * 1.5 * radius,
  }));
  const points = new Map<string, Point>(cells.map(({ name, x, y }) => [name, { x, y }]));
  const byKey = new Map(cells.map((cell) => [keyOf(cell), cell]));
  const bounds = boxAround(cells, halfWidth + 22, radius + 28);
  const dividers = (grid.dividers ?? []).map((x) => sign * x * halfWidth).sort((a, b) => a - b);
  const layout: Layout = {
    cells,
    points,
    bounds,
    dividers,
    sections: grid.sections ?? [],
    turned,
    vast: !!grid.counters,
  };
  const surface: Surface = {
    bounds,
    turned,
    outline: hexPath(undefined, 0.93),
    point: (cell) => points.get(cell) ?? { x: 0, y: 0 },
    cellAt(point) {
      const [column, row] = [Math.floor(point.x / halfWidth), Math.floor(point.y / (1.5 * radius))];
      return [0, 1, 2, 3]
        .flatMap(
          (i) => byKey.get(keyOf({ x: (column + (i % 2)) * halfWidth, y: (row + (i >> 1)) * 1.5 * radius })) ?? [],
        )
        .filter((cell) => distance(cell, point) <= radius)
        .sort((a, b) => distance(a, point) - distance(b, point))[0]?.name;
    },
    ground: (tiles) => <Ground layout={layout} tiles={tiles} board={board} />,
  };
  if (!grid.counters) return surface;
  return {
    ...surface,
    scales: { touchable: 0.45, comfortable: 0.6, closest: 1.8, legible: 0.4, vast: true },
    stands: standsOf(board, surface),
    Pieces: Counters,
    Overlays: Areas,
    overview: { ground: (tiles) => <Outline layout={layout} tiles={tiles} board={board} />, Pieces: Blocks },
  };
}
