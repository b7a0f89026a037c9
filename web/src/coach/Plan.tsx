import { useContext } from "preact/hooks";
import type { Board, Choice, Play, Scene } from "../api/types";
import { type Point, translate } from "../board/geometry";
import type { Surface } from "../board/surface";
import { Arrow } from "../board/Targets";
import { Pixel } from "../board/Viewport";
import { Ghosts } from "../game/handling/Sketch";

/** The steps worth telling: to end a phase says nothing, unless that is all there is. */
function told({ steps }: Play): Choice[] {
  const telling = steps.filter(({ look, label }) => look !== "done" && label);
  return telling.length > 0 ? telling : steps.slice(0, 1);
}

/** A plan in words. Its numbers are those on the board. */
export function Plan({ plan }: { plan: Play }) {
  return (
    <ol class="plan">
      {told(plan).map(({ label, dial, action }, i) => (
        <li key={`${i} ${action}`}>{dial ? `${dial}: ${label}` : label}</li>
      ))}
    </ol>
  );
}

/** Where each step of a plan goes, from where the steps before it have left its piece. */
function routes(surface: Surface, scene: Scene, plan: Play): { step: Choice; way: Point[] }[] {
  let { pieces } = scene;
  return told(plan).map((step) => {
    const { piece, cell, path, ghosts, affects, look } = step;
    const place = (id: string | undefined) => {
      const found = pieces.find((p) => p.id === id);
      return found && (found.at || surface.measure) ? [surface.point(found.at || found.id, pieces)] : [];
    };
    const strikes = look === "attack" || look === "fire";
    const [ghost] = ghosts ?? [];
    const from = place(piece ?? ghost?.id);
    if (ghosts) pieces = pieces.map((p) => ghosts.find(({ id }) => id === p.id) ?? p);
    const to = cell
      ? [surface.point(cell, pieces)]
      : ghost
        ? place(piece ?? ghost.id)
        : strikes
          ? place(affects?.[0])
          : [];
    const way = path ? path.map((at) => surface.point(at, pieces)) : [...from, ...to];
    if (piece && cell && !strikes && !ghosts) pieces = pieces.map((p) => (p.id === piece ? { ...p, at: cell } : p));
    return { step, way };
  });
}

/** Every place that a plan touches, for the camera. */
export const reach = (surface: Surface, scene: Scene, plan: Play) =>
  routes(surface, scene, plan).flatMap(({ way }) => way);

interface Props {
  board: Board;
  scene: Scene;
  surface: Surface;
  plan: Play;
}

/** A plan on the board: an arrow and a number for each step. */
export function PlanMarks({ board, scene, surface, plan }: Props) {
  const pixel = useContext(Pixel);
  const all = routes(surface, scene, plan);
  const ghosts = new Map(all.flatMap(({ step }) => step.ghosts ?? []).map((piece) => [piece.id, piece]));
  // Steps that begin in one place share a badge.
  const badges = new Map<string, number[]>();
  all.forEach(({ way: [start] }, i) => {
    if (start) badges.set(translate(start), [...(badges.get(translate(start)) ?? []), i + 1]);
  });
  return (
    <g class="plan-marks">
      <Ghosts board={board} surface={surface} pieces={[...ghosts.values()]} />
      {all.map(({ step: { action, look }, way }, i) => (
        <Arrow key={`${i} ${action}`} points={way} look={look === "attack" || look === "fire" ? look : "move"} />
      ))}
      {[...badges].map(([place, numbers]) => {
        const width = 10 + 7 * numbers.join(",").length;
        return (
          <g key={place} class="plan-number" transform={`${place} scale(${pixel})`}>
            <rect x={-width / 2} y={-10} width={width} height={20} rx={10} />
            <text y={5}>{numbers.join(",")}</text>
          </g>
        );
      })}
    </g>
  );
}
