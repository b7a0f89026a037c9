import type { ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Board, Pointer, Scene, Spot } from "../api/types";
import { liveryOf } from "../art/livery";
import { type Point, translate } from "../board/geometry";
import type { Gestures } from "../board/gestures";
import type { Surface } from "../board/surface";
import { Pixel } from "../board/Viewport";
import type { Seat } from "../game/seat";

/** How long a pointer stays on the board, in milliseconds. */
const lifetime = 6000;

export interface Pointing {
  aiming: boolean;
  setAiming(aiming: boolean): void;
  /** While the player aims, the next tap points and does nothing else. */
  steer(gestures: Gestures): Gestures;
  /** Where someone is pointing, and the mark that shows it. */
  at: Point | undefined;
  mark: ComponentChildren;
}

interface Context {
  seat: Seat;
  board: Board;
  scene: Scene;
  surface: Surface;
  /** The board is that of a campaign's battle. */
  battle: boolean;
  fail(error: unknown): void;
}

export function usePointing({ seat, board, scene, surface, battle, fail }: Context): Pointing {
  const [aiming, setAiming] = useState(false);
  const [faded, setFaded] = useState<Pointer>();
  const { pointer } = seat;
  useEffect(() => {
    const timer = setTimeout(() => setFaded(pointer), lifetime);
    return () => clearTimeout(timer);
  }, [pointer]);

  const send = (spot: Spot) => {
    setAiming(false);
    seat.call("/pointer", { ...spot, battle }).catch(fail);
  };
  useEffect(() => {
    if (!aiming) return;
    const press = (event: KeyboardEvent) => {
      const cell = event.key === "Enter" && (event.target as HTMLElement).dataset.cell;
      if (!cell && event.key !== "Escape") return;
      event.stopPropagation();
      if (cell) send({ cell });
      else setAiming(false);
    };
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  });
  // Two players see a hex board or a table from opposite edges, so neither is named by its place on screen.
  const aim = (point: Point) => {
    const cell = surface.cellAt(point);
    if (surface.measure) send({ at: surface.measure.toTable(point) });
    else if (cell) send({ cell });
    else if (board.map) send({ at: { x: Math.round(point.x), y: Math.round(point.y) } });
  };

  const shown = pointer !== faded && !!pointer?.spot.battle === battle ? pointer : undefined;
  const { cell, at: place } = shown?.spot ?? {};
  const at = cell ? surface.point(cell, scene.pieces) : place && (surface.measure?.toBoard(place) ?? place);
  return {
    aiming,
    setAiming,
    steer: (gestures) => (aiming ? { ...gestures, lift: () => false, tap: ({ point }) => aim(point) } : gestures),
    at,
    mark: shown && at && <Mark key={shown.id} board={board} pointer={shown} at={at} />,
  };
}

function Mark({ board, pointer: { side, spot }, at }: { board: Board; pointer: Pointer; at: Point }) {
  const name = board.sides.find(({ id }) => id === side)?.name;
  return (
    <g
      class={`pointer ${liveryOf(board.sides, side).colour}`}
      data-at={spot.cell}
      transform={`${translate(at)} scale(${useContext(Pixel)})`}
    >
      <circle class="ripple" r={34} />
      <path d="M0 0C-5-14-15-20-15-31a15 15 0 0 1 30 0C15-20 5-14 0 0z" />
      <circle cy={-31} r={5} />
      <text y={-53}>{name}</text>
    </g>
  );
}
