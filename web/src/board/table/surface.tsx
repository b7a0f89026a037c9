import type { Board, Table } from "../../api/types";
import type { Surface } from "../surface";
import { areaOf, contains } from "./areas";
import { Bases } from "./Bases";
import { Ground, layered } from "./Ground";
import { TableOverlays, TableTargets } from "./Markings";
import { measureOf } from "./measure";

/** The width of the mat that shows around the table. */
const border = 30;

export function tableSurface(table: Table, board: Board, turned: boolean): Surface {
  const measure = measureOf(table, board, turned);
  const { x, y, width, height } = measure.field;
  const bounds = { x: x - border, y: y - border, width: width + 2 * border, height: height + 2 * border };
  return {
    bounds,
    turned,
    measure,
    scales: { touchable: 0.42, comfortable: 0.7, closest: 3, vast: width > 1000 },
    outline: "",
    point(cell, pieces) {
      const pose = pieces?.find(({ id }) => id === cell)?.pose;
      return pose ? measure.toBoard(pose) : { x: 0, y: 0 };
    },
    cellAt: (point, tiles = []) => layered(board, tiles).findLast((tile) => contains(areaOf(tile, measure), point))?.id,
    ground: (tiles) => <Ground board={board} measure={measure} bounds={bounds} turned={turned} tiles={tiles} />,
    Pieces: Bases,
    Targets: TableTargets,
    Overlays: TableOverlays,
  };
}
