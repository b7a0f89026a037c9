import { useMemo, useRef, useState } from "preact/hooks";
import type { Board, Gesture, Overlay, Piece, Scene } from "../api/types";
import { boxAround, type Point } from "../board/geometry";
import type { Gestures, Spot } from "../board/gestures";
import { Overlays } from "../board/Overlays";
import { type Glow, Pieces } from "../board/Pieces";
import { rove } from "../board/roving";
import type { Surface } from "../board/surface";
import { Arrow, Targets } from "../board/Targets";
import { Viewport } from "../board/Viewport";
import type { Choosing } from "./choosing";
import type { Beat } from "./playback";

interface Props {
  board: Board;
  surface: Surface;
  scene: Scene;
  beat: Beat | undefined;
  animated: boolean;
  choosing: Choosing;
  /** Drawn beside those of the open question. */
  overlays?: readonly Overlay[];
  /** The pointer or the keyboard's focus has come to something new. */
  onPoint(gesture: Gesture): void;
}

/** The board in play: pieces, choices and the event in hand, on any surface. */
export function Field({ board, surface, scene, beat, animated, choosing, overlays = [], onPoint }: Props) {
  const [carried, setCarried] = useState<{ piece: string; point: Point }>();
  const [focused, setFocused] = useState<string>();
  const last = useRef<Gesture>({});
  const { considered, selected, ready, targets } = choosing;
  const ground = useMemo(() => surface.ground(scene.tiles), [surface, scene.tiles]);
  const motion = useMemo(
    () =>
      beat && animated ? { before: beat.before.pieces, path: beat.event.path ?? [], ms: beat.ms * 0.9 } : undefined,
    [beat, animated],
  );

  const cellOf = (id: string | undefined) => scene.pieces.find((piece) => piece.id === id)?.at;
  // A leader overhangs his cell, so a piece that is hit decides the cell.
  const gestureAt = ({ piece, point }: Spot): Gesture => ({ piece, cell: cellOf(piece) ?? surface.cellAt(point) });
  const gestureOf = (event: Event): Gesture => {
    const { piece, cell } = (event.target as SVGElement).dataset;
    return { piece, cell };
  };
  const point = (gesture: Gesture) => {
    if (gesture.cell === last.current.cell && gesture.piece === last.current.piece) return;
    last.current = gesture;
    choosing.point(gesture);
    onPoint(gesture);
  };

  const gestures: Gestures = {
    hover: (spot) => point(spot ? gestureAt(spot) : {}),
    tap: (spot, touch) => choosing.tap(gestureAt(spot), touch),
    lift(spot) {
      const piece = choosing.lift(gestureAt(spot));
      if (piece) setCarried({ piece, point: spot.point });
      return !!piece;
    },
    carry(to) {
      setCarried((old) => old && { ...old, point: to });
      point({ cell: surface.cellAt(to) });
    },
    drop(at, touch) {
      setCarried(undefined);
      choosing.drop(at && surface.cellAt(at), touch);
    },
  };

  const glow = ({ id }: Piece): Glow | undefined => {
    if (id === selected) return "selected";
    if (ready.has(id)) return choosing.promising.has(id) ? "ready" : "ready minor";
    return considered?.affects?.includes(id) || id === beat?.event.piece ? "affected" : undefined;
  };

  const points = (cells: readonly (string | undefined)[]) =>
    cells.flatMap((cell) => (cell ? surface.point(cell, scene.pieces) : []));
  const striking = beat?.event.kind === "attack" || beat?.event.kind === "fire" ? beat.event : undefined;
  const fight = [scene.focus.from, scene.focus.to];
  const engaged = fight.every((cell) => scene.pieces.some((piece) => piece.at === cell));
  const wanted = [
    [focused],
    beat?.event.path ?? [cellOf(beat?.event.piece)],
    considered?.affects?.map(cellOf) ?? [],
    selected ? [cellOf(selected), ...targets.map((choice) => choice.cell)] : [...ready].map(cellOf),
    fight,
  ]
    .map(points)
    .find((some) => some.length > 0);

  const draw = { Overlays, Targets, Pieces, ...surface };
  return (
    <Viewport
      bounds={surface.bounds}
      scales={surface.scales}
      interest={wanted && !carried ? boxAround(wanted, 70) : undefined}
      gestures={gestures}
    >
      {ground}
      <draw.Overlays surface={surface} overlays={[...choosing.overlays, ...overlays]} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it listens for the pieces and targets within. */}
      <g
        onFocusIn={(event) => {
          if (!(event.target as Element).matches(":focus-visible")) return;
          setFocused(gestureOf(event).cell);
          point(gestureOf(event));
        }}
        onFocusOut={() => setFocused(undefined)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== " ") return rove(event);
          event.preventDefault();
          setFocused(undefined);
          if (!event.repeat) choosing.tap(gestureOf(event), false);
        }}
      >
        <draw.Targets surface={surface} pieces={scene.pieces} choices={targets} pointed={considered?.cell} />
        <draw.Pieces
          board={board}
          surface={surface}
          pieces={scene.pieces}
          glow={glow}
          motion={motion}
          carried={carried}
        />
      </g>
      {considered?.cell ? (
        <Arrow
          points={points(considered.path ?? [cellOf(considered.piece), considered.cell])}
          look={considered.look ?? "move"}
        />
      ) : (
        <Arrow
          points={points(striking?.path ?? (targets.length > 0 || !engaged ? [] : fight))}
          look={striking?.kind ?? "attack"}
        />
      )}
    </Viewport>
  );
}
