import { useContext } from "preact/hooks";
import type { Board, Play, Scene } from "../api/types";
import { between, distance, type Point, translate } from "../board/geometry";
import type { Surface } from "../board/surface";
import { Arrow } from "../board/Targets";
import { Pixel } from "../board/Viewport";
import { Ghosts } from "../game/handling/Sketch";
import { linesOf, strikes } from "./steps";

/** A plan in words. Its numbers are those on the board. */
export function Plan({ board, plan }: { board: Board; plan: Play }) {
  const lines = linesOf(board, plan);
  return (
    <ol class={lines.length > 1 ? "adviser-plan" : "adviser-plan adviser-single"}>
      {lines.map(({ words }, i) => (
        <li key={`${i} ${words}`}>{words}</li>
      ))}
    </ol>
  );
}

/** A plan, and the position that it starts from. */
export interface Laid {
  board: Board;
  scene: Scene;
  surface: Surface;
  plan: Play;
}

/** Where each step of a plan goes, from where the steps before it have left its piece. A line of several has no number. */
function routes({ board, scene, surface, plan }: Laid) {
  let { pieces } = scene;
  const place = (id: string | undefined) => {
    const found = pieces.find((p) => p.id === id);
    return found && (found.at || surface.measure) ? [surface.point(found.at || found.id, pieces)] : [];
  };
  return linesOf(board, plan).flatMap(({ steps }, i) =>
    steps.map((step) => {
      const { piece, cell, path, ghosts, affects } = step;
      const [ghost] = ghosts ?? [];
      const from = place(piece ?? ghost?.id);
      if (ghosts) pieces = pieces.map((p) => ghosts.find(({ id }) => id === p.id) ?? p);
      const target = strikes(step) ? affects?.find((id) => id !== piece) : undefined;
      const to = cell ? [surface.point(cell, pieces)] : place(ghost ? (piece ?? ghost.id) : target);
      const way = path ? path.map((at) => surface.point(at, pieces)) : [...from, ...to];
      if (piece && cell && !strikes(step) && !ghosts)
        pieces = pieces.map((p) => (p.id === piece ? { ...p, at: cell } : p));
      return { step, way, number: steps.length === 1 ? i + 1 : undefined };
    }),
  );
}

/** Every place that a plan touches, for the camera. */
export const reach = (laid: Laid) => routes(laid).flatMap(({ way }) => way);

/** The radius of a ring round a piece, in the board's units. */
const ring = 38;

/** A number stands at its arrow's tail, or on its ring, so that the piece can still be read. */
function badgeAt(start: Point, next: Point | undefined): Point {
  const length = next ? distance(start, next) : 0;
  return next && length > 0
    ? between(start, next, Math.min(0.4, 32 / length))
    : { x: start.x - 0.7 * ring, y: start.y - 0.7 * ring };
}

/** A plan on the board: a numbered arrow for each move and blow, and a ring round whatever is picked or struck. */
export function PlanMarks(laid: Laid) {
  const pixel = useContext(Pixel);
  const all = routes(laid);
  const ghosts = new Map(all.flatMap(({ step }) => step.ghosts ?? []).map((piece) => [piece.id, piece]));
  const badges = new Map<string, number[]>();
  for (const { way, number } of all) {
    const place = way[0] && translate(badgeAt(way[0], way[1]));
    if (place && number) badges.set(place, [...(badges.get(place) ?? []), number]);
  }
  return (
    <g class="adviser-marks">
      <Ghosts board={laid.board} surface={laid.surface} pieces={[...ghosts.values()]} />
      {all.map(({ step, way }, i) => {
        const ringed = strikes(step) || way.length === 1 ? way.at(-1) : undefined;
        return (
          ringed && (
            <g key={`${i} ${step.action}`} class={strikes(step) ? "adviser-ring adviser-struck" : "adviser-ring"}>
              <circle cx={ringed.x} cy={ringed.y} r={ring} />
              <circle class="adviser-band" cx={ringed.x} cy={ringed.y} r={ring} />
            </g>
          )
        );
      })}
      {all.map(({ step, way }, i) => (
        <Arrow key={`${i} ${step.action}`} points={way} look={(strikes(step) && step.look) || "move"} />
      ))}
      {linesOf(laid.board, laid.plan).length > 1 &&
        [...badges].map(([place, numbers]) => {
          const width = 10 + 6 * numbers.join(",").length;
          return (
            <g key={place} class="adviser-number" transform={`${place} scale(${pixel})`}>
              <rect x={-width / 2} y={-8} width={width} height={16} rx={8} />
              <text y={4}>{numbers.join(",")}</text>
            </g>
          );
        })}
    </g>
  );
}
