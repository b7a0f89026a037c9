import { useRef, useState } from "preact/hooks";
import { hostKey } from "../api/keys";
import type { Board, Gesture, Piece, Scene } from "../api/types";
import type { Point } from "../board/geometry";
import type { Gestures } from "../board/gestures";
import type { Surface } from "../board/surface";
import type { Choosing } from "../game/choosing";
import { Ghosts } from "../game/handling/Sketch";
import type { Tool } from "../game/Sidebar";
import type { Known, Seat } from "../game/seat";
import type { Pointing } from "../together/pointer";
import { Confirm } from "../ui/Dialog";
import { Bench, type Held } from "./Bench";
import { type Order, useRulings } from "./rulings";

type Follower = (point: Point | undefined) => void;

interface Context {
  seat: Seat;
  known: Known;
  /** The board and scene on screen. */
  board: Board;
  scene: Scene;
  surface: Surface;
  /** The screen shows the history, or the map in the middle of a battle. */
  elsewhere: boolean;
  on: boolean;
  setOn(on: boolean): void;
  /** Clears the last refusal. */
  calm(): void;
  fail(error: unknown): void;
}

/** The umpire's mode. While it is on, the board answers to him, and his bench takes the place of the dock. */
export function useUmpire({ seat, known, board, scene, surface, elsewhere, on, setOn, calm, fail }: Context) {
  const { view } = known;
  const rulings = useRulings(seat.game, on, `${view.seat} ${view.version}`, fail);
  const { powers, decisive } = rulings;
  const [held, hold] = useState<Held>({});
  const follow = useRef<Follower>(null);

  const bar = elsewhere ? "Go back to the game as it stands to make a ruling." : powers?.bar;
  const addable = [...(powers?.spares ?? []), ...(powers?.recruits ?? [])];
  const spare = bar ? undefined : addable.find(({ id }) => id === held.spare);
  const piece = bar ? undefined : scene.pieces.find(({ id }) => id === held.piece);
  const inHand = spare ?? piece;
  const rule = (order: Order) => {
    calm();
    return rulings.rule(order);
  };

  const place = async (where: Pick<Order, "at" | "cell">) => {
    if (!inHand || !(where.at || where.cell) || (piece && where.cell === piece.at)) return;
    if (!(await rule({ do: spare ? "add" : "move", piece: inHand.id, ...where }))) return;
    // A piece that faces stays in hand, to be turned, and so does a heap, for more of the same.
    if (inHand.pose || inHand.heading !== undefined) hold({ piece: inHand.id });
    else if (!spare) hold({});
  };
  const whereIs = (point: Point) =>
    surface.measure ? { at: surface.measure.toTable(point) } : { cell: surface.cellAt(point) };
  const tap = (gesture: Gesture, point?: Point) => {
    const hit = scene.pieces.find(({ id }) => id === gesture.piece);
    const cell = surface.measure ? undefined : (hit?.at ?? gesture.cell);
    // Where pieces can share a place, a click on another one sends the piece in hand there.
    const joins = hit?.at !== piece?.at && (spare || piece?.leader || (piece && board.map));
    if (hit && !joins) hold(hit === piece ? {} : { piece: hit.id });
    else if (inHand) void place(cell || !point ? { cell } : whereIs(point));
    else hold({ cell });
  };
  const steer = (usual: Gestures): Gestures => ({
    hover(spot) {
      usual.hover(spot);
      follow.current?.(spot?.piece ? undefined : spot?.point);
    },
    tap: ({ piece, point }) => tap({ piece, cell: surface.cellAt(point) }, point),
    lift({ piece }) {
      if (piece && !bar) hold({ piece });
      return !!piece && !bar;
    },
    carry: (point) => follow.current?.(point),
    drop(point) {
      follow.current?.(undefined);
      if (point) void place(whereIs(point));
    },
  });
  const toggle = () => {
    hold({});
    setOn(!on);
  };

  const offered = !!hostKey() && !view.result && !view.real?.companion;
  return {
    tools: (offered ? [{ icon: "umpire", label: "Umpire", run: toggle }] : []) satisfies Tool[],
    cancel: () => (inHand || held.cell ? hold({}) : toggle()),
    choosing: (usual: Choosing): Choosing =>
      on ? { ...usual, selected: piece?.id, tap: (gesture) => tap(gesture) } : usual,
    pointing: (usual: Pointing): Pointing =>
      on && !usual.aiming
        ? { ...usual, steer, mark: <Ghost board={board} surface={surface} piece={inHand} follow={follow} /> }
        : usual,
    bench: on && (
      <>
        <Bench
          board={board}
          scene={scene}
          powers={bar ? undefined : powers}
          bar={bar}
          piece={piece}
          spare={spare}
          cell={piece?.at ?? held.cell}
          hold={hold}
          rule={(order) => void rule(order)}
          onDone={toggle}
        />
        {decisive && (
          <Confirm
            title="End the game?"
            verb="Rule so"
            onConfirm={() => void rule(decisive.order).then((stands) => stands && toggle())}
            onClose={rulings.drop}
          >
            {decisive.warning} It cannot be withdrawn.
          </Confirm>
        )}
      </>
    ),
  };
}

interface GhostProps {
  board: Board;
  surface: Surface;
  piece: Piece | undefined;
  /** Is given the way to move the ghost, so that the pointer redraws nothing else. */
  follow: { current: Follower | null };
}

/** The piece in hand, as it would stand under the pointer. */
function Ghost({ board, surface, piece, follow }: GhostProps) {
  const [point, setPoint] = useState<Point>();
  follow.current = setPoint;
  if (!piece || !point) return null;
  const at = surface.measure ? piece.id : surface.cellAt(point);
  const pose = piece.pose && surface.measure && { ...piece.pose, ...surface.measure.toTable(point) };
  const alone = { ...piece, also: undefined, with: undefined, below: undefined, inside: undefined };
  return at ? <Ghosts board={board} surface={surface} pieces={[{ ...alone, at, pose }]} /> : null;
}
