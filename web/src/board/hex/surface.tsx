import type { Board, HexGrid } from "../../api/types";
import { boxAround, distance, type Point } from "../geometry";
import type { Surface } from "../surface";
import { Ground } from "./Ground";
import { halfWidth, hexPath, radius } from "./shape";

export function hexSurface(grid: HexGrid, board: Board, turned: boolean): Surface {
  const sign = turned ? -1 : 1;
  const points = new Map<string, Point>(
    grid.cells.map((cell) => [cell.name, { x: sign * cell.x * halfWidth, y: -sign * cell.y * 1.5 * radius }]),
  );
  const bounds = boxAround([...points.values()], halfWidth + 22, radius + 28);
  const dividers = (grid.dividers ?? []).map((x) => sign * x * halfWidth).sort((a, b) => a - b);
  const layout = { points, bounds, dividers, sections: grid.sections ?? [], turned };
  return {
    bounds,
    turned,
    outline: hexPath(undefined, 0.93),
    point: (cell) => points.get(cell) ?? { x: 0, y: 0 },
    cellAt(point) {
      let [nearest, least]: [string | undefined, number] = [undefined, radius];
      for (const [name, centre] of points) {
        const d = distance(point, centre);
        if (d < least) [nearest, least] = [name, d];
      }
      return nearest;
    },
    ground: (tiles) => <Ground layout={layout} tiles={tiles} board={board} />,
  };
}
