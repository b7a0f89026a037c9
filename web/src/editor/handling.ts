// What the hand and the keys do on the editor's board, as edits for the server.
import { useRef, useState } from "preact/hooks";
import type { Board, Edit, EditorSpot, EditorTool } from "../api/types";
import { bearing, boxAround, type Point, plus, turn, within } from "../board/geometry";
import type { Gestures, Spot } from "../board/gestures";
import { halfWidth, radius } from "../board/hex/shape";
import { directions } from "../board/roving";
import type { Surface } from "../board/surface";
import { abreast, cellsAlong, type Lie, liesAt, shiftOf, sidesAlong } from "./lie";
import { eraser } from "./Palette";
import type { Session } from "./session";

/** A drag under way, or one whose edit has not come back yet. */
export interface Drag {
  kind: "use" | "erase" | "move" | "turn" | "pull" | "gather";
  trail: Point[];
  handle?: number;
}

export interface Bench {
  session: Session;
  board: Board;
  surface: Surface;
  lies: readonly Lie[];
  held: string;
  tool: EditorTool | undefined;
  /** Told when something is selected by hand. */
  onSelect(): void;
}

export const ends = (trail: readonly Point[]): [Point, Point] => {
  const from = trail[0] ?? { x: 0, y: 0 };
  return [from, trail.at(-1) ?? from];
};

/** The places where a stamp would go down along a stroke. */
export const stamps = ({ surface, tool }: Bench, trail: readonly Point[]) =>
  tool?.piece === "unit" && tool.legend.width && surface.measure
    ? abreast(trail, tool.legend.width * surface.measure.scale)
    : trail.slice(-1);

/** The spots of a brush's stroke, or of one along hexsides. */
export const strokeOf = ({ surface, tool }: Bench, trail: readonly Point[]): EditorSpot[] =>
  tool?.grip === "hexside" ? sidesAlong(surface, trail) : cellsAlong(surface, trail).map((cell) => ({ cell }));

/** How far a drag of its knob turns a thing, in degrees that it can take. */
export function degreesOf({ thing, middle }: Lie, trail: readonly Point[]): number {
  const [from, to] = ends(trail);
  const step = Math.max(thing.turns ?? 0, 5);
  return Math.round(turn(bearing(middle, from), bearing(middle, to)) / step) * step;
}

/** Turns the selection by one step, clockwise if `way` is 1. Things that are written in one place turn once. */
export const turning = (session: Session, way: number) => (): Edit[] => {
  const things = session.shown?.things?.filter(({ id, turns }) => turns && session.selected.includes(id)) ?? [];
  const step = Math.max(15, ...things.map(({ turns = 0 }) => turns));
  return things.length ? [{ do: "turn", things: things.map(({ id }) => id), degrees: way * step }] : [];
};

export const removing = (session: Session) => (): Edit[] => [{ do: "remove", things: [...session.selected] }];

function using(bench: Bench, trail: readonly Point[]): Edit[] {
  const {
    surface: { measure },
    tool,
  } = bench;
  const use = (spots: EditorSpot[]) => (spots.length ? [{ do: "use", tool: tool?.id, spots }] : []);
  if (!measure) return use(strokeOf(bench, trail));
  if (tool?.grip === "stamp") return stamps(bench, trail).flatMap((point) => use([measure.toTable(point)]));
  return use((tool?.grip === "area" ? ends(trail) : trail).map(measure.toTable));
}

/** The eraser takes pieces. If it meets none, it takes the ground. */
function erasing({ surface, lies, session }: Bench, trail: readonly Point[], piece?: string): Edit[] {
  const cells = surface.measure ? [] : cellsAlong(surface, trail);
  const met = (trail.length > 1 && cells.length ? cells.map((cell) => surface.point(cell)) : trail).flatMap((point) =>
    liesAt(surface, lies, point, piece).slice(0, trail.length > 1 && cells.length ? undefined : 1),
  );
  const pieces = met.filter((lie) => lie.pieces.length);
  const things = [...new Set((pieces.length ? pieces : met).map(({ thing }) => thing.id))];
  if (things.length) return [{ do: "remove", things }];
  const clears = cells.length && session.shown?.tools?.some(({ id }) => id === "clear");
  return clears ? [{ do: "use", tool: "clear", spots: cells.map((cell) => ({ cell })) }] : [];
}

function editsOf(bench: Bench, { kind, trail, handle }: Drag, exact: boolean): Edit[] {
  const { board, surface, session, lies } = bench;
  const things = [...session.selected];
  const { by } = shiftOf(board, surface, ...ends(trail));
  const lie = lies.find(({ thing }) => thing.id === things[0]);
  switch (kind) {
    case "use":
      return using(bench, trail);
    case "erase":
      return erasing(bench, trail);
    case "turn":
      return lie ? [{ do: "turn", things, degrees: degreesOf(lie, trail) }] : [];
    default:
      return by.x || by.y ? [{ do: kind, things, by, handle, exact }] : [];
  }
}

export function useHandling(bench: Bench) {
  const { session, surface, lies, held, tool, board } = bench;
  const [drag, showDrag] = useState<Drag>();
  const [cursor, setCursor] = useState<{ point: Point; keyed?: boolean }>();
  // Events may come faster than the page is drawn.
  const now = useRef<Drag | undefined>(undefined);
  const setDrag = (next: Drag | undefined) => {
    now.current = next;
    showDrag(next);
  };
  const send = (edits: Edit[]) => (edits.length ? session.edit(edits) : Promise.resolve());
  const select = (ids: readonly string[]) => {
    session.select(ids);
    if (ids.length) bench.onSelect();
  };

  function tap({ point, piece, shift, handle }: Pick<Spot, "point"> & Partial<Spot>) {
    if (handle === "turn") return void session.edit(turning(session, 1));
    if (tool) return void (within(surface.bounds, point) && send(using(bench, [point])));
    if (held === eraser) return void send(erasing(bench, [point], piece));
    const ids = liesAt(surface, lies, point, piece).map(({ thing }) => thing.id);
    const [first] = ids;
    if (!shift) {
      // Another click goes on to what lies beneath.
      const next = ids[session.selected.length === 1 ? ids.indexOf(session.selected[0] ?? "") + 1 : 0] ?? first;
      select(next ? [next] : []);
    } else if (first) {
      select(
        session.selected.includes(first) ? session.selected.filter((id) => id !== first) : [...session.selected, first],
      );
    }
  }

  function kindAt({ point, piece, handle, shift }: Spot, touch: boolean, idle: boolean): Drag["kind"] | undefined {
    if (handle) return handle === "turn" ? "turn" : "pull";
    if (held === eraser) return "erase";
    const here = liesAt(surface, lies, point, piece).filter(({ thing }) => thing.moves);
    const [top] = here;
    const chosen = here.find(
      (lie) => session.selected.includes(lie.thing.id) && (lie.pieces.length || !top?.pieces.length),
    );
    if (tool && !(tool.piece && top?.pieces.length)) return "use";
    // A finger on the ground pans, unless that ground has been selected.
    if (top && !shift && (chosen || top.pieces.length || !touch)) {
      // A unit takes its leader along.
      const party =
        top.pieces[0]?.leader || !top.cells.length
          ? [top]
          : here.filter((lie) => !lie.pieces.length === !top.pieces.length);
      if (!chosen) session.select(party.map(({ thing }) => thing.id));
      return "move";
    }
    return !touch && (shift || idle) ? "gather" : undefined;
  }

  const gestures: Gestures = {
    hover: (spot) => setCursor(spot && { point: spot.point }),
    tap,
    lift(spot, { touch, idle }) {
      const kind = kindAt(spot, touch, idle);
      if (kind) setDrag({ kind, trail: [spot.point], handle: kind === "pull" ? Number(spot.handle) : undefined });
      return !!kind;
    },
    carry: (point) => now.current && setDrag({ ...now.current, trail: [...now.current.trail, point] }),
    drop(point, _, shift) {
      const done = now.current;
      now.current = undefined;
      setCursor(undefined);
      if (!done || !point) return showDrag(undefined);
      if (done.kind !== "gather") return void send(editsOf(bench, done, !!shift)).then(() => showDrag(now.current));
      const box = boxAround(ends(done.trail), 0);
      select(
        lies.filter((lie) => lie.pieces.length && lie.outline && within(box, lie.middle)).map(({ thing }) => thing.id),
      );
      showDrag(undefined);
    },
  };

  /** One step from a point. On hexes, up and down zigzag. */
  function step(from: Point, [dx, dy]: readonly [number, number], far: boolean): Point {
    const { measure } = surface;
    if (measure) {
      const length = far ? 60 : (session.shown?.grain ?? 1) * measure.scale;
      return plus(from, { x: dx * length, y: dy * length });
    }
    const lean = Math.round(from.y / (1.5 * radius)) % 2 ? -1 : 1;
    const ways = [lean, -lean].map((way) => plus(from, { x: (dx ? 2 * dx : way) * halfWidth, y: dy * 1.5 * radius }));
    return ways.find((to) => surface.cellAt(to)) ?? from;
  }

  function onKeyDown(event: KeyboardEvent) {
    const target = event.target as Element;
    const direction = directions[event.key];
    const pressed = event.key === "Enter" || event.key === " ";
    if (target.closest("button") || !(direction || pressed)) return;
    event.preventDefault();
    const piece = target.closest("[data-piece]")?.getAttribute("data-piece") ?? undefined;
    const selected = () => lies.find(({ thing }) => thing.id === session.selected[0]);
    const start =
      lies.find((lie) => lie.thing.pieces?.includes(piece ?? ""))?.middle ?? cursor?.point ?? selected()?.middle;
    const middle = plus(surface.bounds, { x: surface.bounds.width / 2, y: surface.bounds.height / 2 });
    const cell = surface.measure ? undefined : surface.cellAt(start ?? middle);
    const at = cell ? surface.point(cell) : (start ?? middle);
    (event.currentTarget as HTMLElement).focus();
    if (!direction) {
      setCursor({ point: at, keyed: true });
      tap({ point: at, piece, shift: event.shiftKey });
    } else if (!tool && selected()?.thing.moves) {
      const from = selected()?.cells[0] ? surface.point(selected()?.cells[0] ?? "") : at;
      const to = step(from, direction, event.shiftKey);
      const { by } = shiftOf(board, surface, from, to);
      setCursor({ point: to, keyed: true });
      void session.edit(() => [{ do: "move", things: [...session.selected], by, exact: true }]);
    } else {
      const to = start ? step(at, direction, !event.shiftKey) : at;
      if (within(surface.bounds, to)) setCursor({ point: to, keyed: true });
    }
  }

  return { gestures, drag, cursor, onKeyDown, tap };
}
