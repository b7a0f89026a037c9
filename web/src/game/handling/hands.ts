// Turns pointers into free handling. What is not its business goes on to the question's choices.
import { useRef, useState } from "preact/hooks";
import type { Gesture } from "../../api/types";
import { ahead, bearing, boxAround, distance, minus, type Point, plus, within } from "../../board/geometry";
import type { Gestures, Spot } from "../../board/gestures";
import type { Choosing } from "../choosing";
import type { Grasp, Plan, Stage } from "./grasp";
import type { Places } from "./places";

/** A line that is being pulled out over the board: the ruler, or the diagonal of a box to select by. */
export interface Band {
  kind: "ruler" | "box";
  from: Point;
  to: Point;
}

/** One drag, from when it is told from a tap. */
interface Drag {
  carry(point: Point): void;
  drop(point: Point | undefined, stage: Stage): void;
}

/** The `data-handle` of a held move's ghost, and of the knob that turns it. No tool's key has a space. */
export const [ghostHandle, aimHandle, headingHandle] = [" ghost", " aim", " heading "];

/** A drag that ends within this distance of its start is called off. */
const home = 4;

export function useHands(choosing: Choosing, places: Places, others: Gestures) {
  const { grasp } = choosing;
  const [ruling, setRuling] = useState(false);
  const [band, setBand] = useState<Band>();
  const [finger, setFinger] = useState<Point>();
  const { current: now } = useRef({ drag: undefined as Drag | undefined, touch: false });

  const stretching = (kind: Band["kind"], from: Point, done: (to: Point) => void): Drag => ({
    carry: (to) => setBand({ kind, from, to }),
    drop: (to) => (to ? done(to) : setBand(undefined)),
  });

  /** A drag that proposes a plan at each point. It ends early if the plan is cancelled from the keyboard. */
  function planning(grasp: Grasp, from: Point, planAt: (point: Point) => Plan | undefined, hold = false): Drag {
    let begun = false;
    return {
      carry(point) {
        if (!begun || grasp.plan) grasp.propose(planAt(point));
        begun = true;
      },
      drop(point, stage) {
        if (!grasp.plan) return;
        const meant = point && (hold || distance(from, point) > home);
        grasp.propose(meant ? planAt(point) : undefined, hold ? "held" : stage);
      },
    };
  }

  function dragFrom({ point, piece, handle, shift }: Spot, boxing: boolean): Drag | undefined {
    if (ruling) return stretching("ruler", point, (to) => setBand({ kind: "ruler", from: point, to }));
    if (!grasp) return undefined;
    const { plan } = grasp;
    const ghost = places.ghostOf(grasp);
    const carrying = (origin: Point, to: (at: Point) => Plan, hold = false) =>
      planning(grasp, point, (at) => to(plus(origin, minus(at, point))), hold);

    if (handle === aimHandle)
      return planning(grasp, point, (at) => places.turned(grasp, bearing(places.pointOf(ghost), at)), true);
    if (handle === ghostHandle && plan?.at) {
      const tool = grasp.toolFor(plan.tool);
      const origin = tool?.form === "drag" ? places.pointOf(ghost) : plan.at;
      return carrying(origin, (at) => places.planFor(grasp, tool, at, plan.way.slice(0, -1)), true);
    }
    const tool = handle ? grasp.toolFor(handle) : undefined;
    if (tool?.form === "turn") {
      const lead = places.find(grasp.selection[0]);
      const [centre, angle] = [places.pointOf(lead), places.angleOf(lead)];
      const facing = (at: Point) => ahead(centre, angle + bearing(centre, at) - bearing(centre, point), 60);
      return planning(grasp, point, (at) => places.planFor(grasp, tool, facing(at)));
    }
    if (tool) return carrying(places.gripOf(grasp, tool), (at) => places.planFor(grasp, tool, at));
    if (grasp.can(piece)) {
      grasp.select(grasp.selection.includes(piece) ? grasp.selection : [piece], piece);
      const mover = grasp.tool?.form === "drag" && grasp.tool !== grasp.toolFor(undefined) ? grasp.tool : undefined;
      return carrying(places.gripOf(grasp, undefined), (at) => places.planFor(grasp, mover, at));
    }
    if (!grasp.handling.many || !(shift || boxing)) return undefined;
    return stretching("box", point, (to) => {
      const box = boxAround([point, to], 4);
      const caught = grasp.handling.pieces.filter((id) => within(box, places.pointOf(places.find(id))));
      grasp.select([...new Set([...(shift ? grasp.selection : []), ...caught])]);
      setBand(undefined);
    });
  }

  /** Selects a piece, and reports whether it could. One that the selection can attack or join is left to that. */
  function press({ piece, cell }: Gesture, shift: boolean, set?: Spot["set"]): boolean {
    if (!grasp?.can(piece) || choosing.targets.some((choice) => choice.cell === cell)) return false;
    if (shift) grasp.toggle(piece);
    else if (set) grasp.gather(piece, set === "largest");
    else grasp.widen(piece);
    return true;
  }

  function tap({ point, piece, handle, shift, set }: Spot, touch: boolean): boolean {
    if (!grasp) return false;
    const { plan, tool } = grasp;
    const cell = places.find(piece)?.at ?? places.surface.cellAt(point);
    const friendly = (id: string | undefined) => places.find(id)?.side === places.find(grasp.selection[0])?.side;
    if (handle?.startsWith(headingHandle))
      grasp.propose(places.turned(grasp, Number(handle.slice(headingHandle.length))), "confirmed");
    else if (handle === ghostHandle) grasp.confirm();
    else if (handle === aimHandle) return true;
    else if (handle) grasp.pick(handle);
    else if (press({ piece, cell }, shift, set)) return true;
    else if (friendly(piece) || !tool || choosing.targets.some((choice) => choice.cell === cell)) return false;
    else if (onGrid && grasp.confirmable && plan?.way.at(-1)?.cell === places.surface.cellAt(point)) grasp.confirm();
    else if (onGrid && !touch && alone(grasp)) grasp.propose(places.planFor(grasp, tool, point), "released");
    else grasp.propose(places.planFor(grasp, tool, point, shift && tool.form === "drag" ? plan?.way : []), "held");
    return true;
  }

  const onGrid = !places.surface.measure;
  const alone = ({ selection }: Grasp) => new Set(selection.map((id) => places.find(id)?.at || id)).size === 1;

  /** On a grid, shows what a click would do with one piece: a move within its reach, or anything aimed at an enemy. */
  function foresee(spot: Spot | undefined) {
    if (!onGrid || grasp?.stage !== "shown" || grasp.tool?.form !== "drag" || !alone(grasp)) return;
    const under = places.find(spot?.piece);
    const at = spot && !spot.handle ? places.surface.cellAt(spot.point) : undefined;
    const meant = under
      ? under.side !== places.find(grasp.selection[0])?.side
      : at && grasp.kit?.overlays?.some(({ cells }) => cells?.includes(at));
    if ((meant ? at : undefined) === grasp.plan?.way.at(-1)?.cell) return;
    grasp.propose(spot && meant ? places.planFor(grasp, grasp.tool, spot.point) : undefined);
  }

  const gestures: Gestures = {
    hover(spot) {
      foresee(spot);
      others.hover(spot);
    },
    tap(spot, touch) {
      if (!tap(spot, touch)) others.tap(spot, touch);
    },
    lift(spot, how) {
      now.drag = dragFrom(spot, how.idle && !how.touch);
      now.touch = how.touch;
      return !!now.drag || others.lift(spot, how);
    },
    carry(point) {
      if (!now.drag) return others.carry(point);
      now.drag.carry(point);
      if (now.touch) setFinger(point);
    },
    drop(point, touch, shift) {
      if (!now.drag) return others.drop(point, touch);
      now.drag.drop(point, shift ? "held" : touch ? "weighed" : "released");
      now.drag = undefined;
      setFinger(undefined);
    },
  };

  return {
    gestures,
    press,
    band,
    finger,
    ruling,
    busy: !!now.drag,
    toggleRuler() {
      setRuling(!ruling && !!places.surface.measure);
      setBand(undefined);
    },
  };
}
