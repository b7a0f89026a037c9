// Between points on the screen's board and the rules' waypoints, on a table or a grid.
import type { Piece, Tool, Waypoint } from "../../api/types";
import { bearing, type Point, turn } from "../../board/geometry";
import type { Surface } from "../../board/surface";
import type { Grasp, Plan } from "./grasp";

export type Places = ReturnType<typeof placesOf>;

/** How near, in degrees, an angle must be to an eighth of a turn to be taken for it. */
const pull = 4;

export function placesOf(surface: Surface, pieces: readonly Piece[]) {
  const { measure } = surface;
  const upright = surface.turned ? 180 : 0;
  const find = (id: string | undefined) => pieces.find((piece) => piece.id === id);
  const standOf = surface.stands?.(pieces);
  const pointOf = (piece: Piece | undefined): Point => {
    if (measure && piece?.pose) return measure.toBoard(piece.pose);
    return piece && standOf && (piece.also || !piece.at) ? standOf(piece) : surface.point(piece?.at ?? "");
  };
  const angleOf = (piece: Piece | undefined) => (piece?.pose?.heading ?? piece?.heading ?? 0) / 100 + upright;

  function headingOf(angle: number): number {
    const eighth = Math.round(angle / 45) * 45;
    if (!measure) return ((Math.round(turn(180, angle - upright) / 30) + 6) % 12) * 3000;
    return (Math.round(turn(180, (Math.abs(angle - eighth) < pull ? eighth : angle) - upright) + 180) * 100) % 36000;
  }
  const waypoint = (point: Point, angle?: number): Waypoint => ({
    ...(measure ? measure.toTable(point) : { cell: surface.cellAt(point) }),
    ...(angle !== undefined && { heading: headingOf(angle) }),
  });

  return {
    surface,
    pieces,
    upright,
    find,
    pointOf,
    angleOf,

    /** Where a tool is grasped before it has been moved. */
    gripOf(grasp: Grasp, tool: Tool | undefined): Point {
      const lead = find(grasp.selection[0]);
      if (measure && tool?.handle) return measure.toBoard(tool.handle);
      // The middle of a piece that fills two cells is in neither.
      return lead?.also ? surface.point(lead.at) : pointOf(lead);
    },

    /** The plan of taking a tool to a point, by way of some stops. */
    planFor(grasp: Grasp, tool: Tool | undefined, at: Point, stops: readonly Waypoint[] = []): Plan {
      const centre = pointOf(find(grasp.selection[0]));
      const end = tool?.form === "turn" ? waypoint(centre, bearing(centre, at)) : waypoint(at);
      return { tool: tool?.key, way: [...stops, end], at };
    },

    /** The plan of turning the first piece to an angle: where a move would leave it, or else where it stands. */
    turned(grasp: Grasp, angle: number): Plan | undefined {
      const { plan } = grasp;
      const end = plan?.way.at(-1);
      if (plan && end && grasp.toolFor(plan.tool)?.form === "drag")
        return { ...plan, way: [...plan.way.slice(0, -1), { ...end, heading: headingOf(angle) }] };
      const tool = grasp.tools.find(({ form }) => form === "turn");
      return tool && { tool: tool.key, way: [waypoint(pointOf(find(grasp.selection[0])), angle)] };
    },

    /** The first piece as the draft would leave it. */
    ghostOf: (grasp: Grasp) => grasp.draft?.ghosts?.find(({ id }) => id === grasp.selection[0]),
  };
}
