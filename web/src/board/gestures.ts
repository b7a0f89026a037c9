import { useRef } from "preact/hooks";
import { between, distance, type Point } from "./geometry";

/** A place on the board, and the piece drawn there. */
export interface Spot {
  point: Point;
  piece: string | undefined;
  /** The `data-handle` of what is drawn there. */
  handle: string | undefined;
  shift: boolean;
  /** Set by a key that asks for more than the piece: Alt for its smallest set, Ctrl or Cmd for its largest. */
  set: "smallest" | "largest" | undefined;
}

/** What a pointer does on the board, apart from moving the camera. */
export interface Gestures {
  hover(spot: Spot | undefined): void;
  tap(spot: Spot, touch: boolean): void;
  /** Reports whether a drag from here carries something. Otherwise it pans, which is `idle` if all is in view. */
  lift(spot: Spot, how: { touch: boolean; idle: boolean }): boolean;
  carry(point: Point): void;
  /** Ends a drag. There is no point if it was called off. */
  drop(point: Point | undefined, touch: boolean, shift?: boolean): void;
}

/** The camera, in offsets from the middle of the window. */
interface Lens {
  showsAll: boolean;
  toBoard(offset: Point): Point;
  move(from: Point, to: Point, factor: number): void;
}

/** How far, in pixels, a press may slide and still be a tap. */
const slop = 8;

function offsetOf(event: MouseEvent): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - box.left - box.width / 2, y: event.clientY - box.top - box.height / 2 };
}

/** Tells taps, drags, pans and pinches apart. It returns the handlers for the board's element. */
export function useGestures(gestures: Gestures, lens: Lens) {
  const { current: now } = useRef({
    pointers: new Map<number, Point>(),
    mode: "tap" as "tap" | "pan" | "carry",
    pressed: undefined as Spot | undefined,
    touch: false,
  });
  const spotOf = (event: MouseEvent): Spot => ({
    point: lens.toBoard(offsetOf(event)),
    piece: (event.target as Element).closest("[data-piece]")?.getAttribute("data-piece") ?? undefined,
    handle: (event.target as Element).closest("[data-handle]")?.getAttribute("data-handle") ?? undefined,
    shift: event.shiftKey,
    set: event.ctrlKey || event.metaKey ? "largest" : event.altKey ? "smallest" : undefined,
  });
  const release = (event: PointerEvent, point?: Point) => {
    if (!now.pointers.delete(event.pointerId) || now.mode !== "carry") return;
    now.mode = "pan";
    gestures.drop(point, now.touch, event.shiftKey);
  };

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      if (event.isPrimary) now.pointers.clear();
      if (now.mode === "carry") gestures.drop(undefined, now.touch);
      now.pointers.set(event.pointerId, offsetOf(event));
      now.mode = now.pointers.size === 1 ? "tap" : "pan";
      now.pressed = spotOf(event);
      now.touch = event.pointerType === "touch";
    },
    onPointerMove(event: PointerEvent) {
      const [from, to] = [now.pointers.get(event.pointerId), offsetOf(event)];
      if (!from || event.buttons === 0)
        return event.pointerType === "touch" ? undefined : gestures.hover(spotOf(event));
      if (now.mode === "tap") {
        if (distance(from, to) < slop) return;
        now.mode =
          now.pressed && gestures.lift(now.pressed, { touch: now.touch, idle: lens.showsAll }) ? "carry" : "pan";
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
      }
      const other = [...now.pointers].find(([id]) => id !== event.pointerId)?.[1];
      now.pointers.set(event.pointerId, to);
      if (now.mode === "carry") gestures.carry(lens.toBoard(to));
      else if (!other) lens.move(from, to, 1);
      else
        lens.move(
          between(from, other, 0.5),
          between(to, other, 0.5),
          distance(to, other) / (distance(from, other) || 1),
        );
    },
    onPointerUp: (event: PointerEvent) => release(event, lens.toBoard(offsetOf(event))),
    onPointerCancel: (event: PointerEvent) => release(event),
    onPointerLeave: (event: PointerEvent) => event.pointerType !== "touch" && gestures.hover(undefined),
    onClick: (event: MouseEvent) => now.mode === "tap" && gestures.tap(spotOf(event), now.touch),
    onWheel(event: WheelEvent) {
      event.preventDefault();
      const at = offsetOf(event);
      // A pinch on a touchpad arrives as small steps of the wheel with Ctrl held.
      lens.move(at, at, Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.0015)));
    },
  };
}
