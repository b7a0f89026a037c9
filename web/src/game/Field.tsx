import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Board, Event as GameEvent, Gesture, Overlay, Piece, Scene } from "../api/types";
import { usualScales } from "../board/camera";
import { between, boxAround, distance, type Point } from "../board/geometry";
import type { Gestures, Spot } from "../board/gestures";
import { Overlays } from "../board/Overlays";
import { type Glow, Pieces } from "../board/Pieces";
import { cycle, rove } from "../board/roving";
import { type Surface, withBench } from "../board/surface";
import { Arrow, Targets } from "../board/Targets";
import { Clash } from "../board/table/Markings";
import { Viewport } from "../board/Viewport";
import type { Pointing } from "../together/pointer";
import { useKeys } from "../ui/hooks";
import { Combats } from "./Combats";
import type { Choosing } from "./choosing";
import { Caption } from "./handling/Caption";
import type { Grasp } from "./handling/grasp";
import { useHands } from "./handling/hands";
import { useHandKeys } from "./handling/keys";
import { Loupe } from "./handling/Loupe";
import { placesOf } from "./handling/places";
import { Ghosts, Sketch } from "./handling/Sketch";
import { Toolbar } from "./handling/Toolbar";
import type { Beat } from "./playback";
import { Queue } from "./Queue";

interface Props {
  board: Board;
  surface: Surface;
  scene: Scene;
  beat: Beat | undefined;
  /** The last event so far that went anywhere. */
  latest: GameEvent | undefined;
  animated: boolean;
  choosing: Choosing;
  pointing: Pointing;
  /** Drawn beside those of the open question. */
  overlays?: readonly Overlay[];
  /** A plan to draw over the pieces, and the places that it touches. */
  plan?: { marks: ComponentChildren; at: Point[] | undefined };
  /** The pointer or the keyboard's focus has come to something new. */
  onPoint(gesture: Gesture): void;
}

/** The board in play: pieces, choices and the event in hand, on any surface. */
export function Field(props: Props) {
  const { board, surface, scene, beat, latest, animated, choosing, pointing, overlays = [], plan, onPoint } = props;
  const [carried, setCarried] = useState<{ piece: string; point: Point }>();
  const [focused, setFocused] = useState<string>();
  const [sought, setSought] = useState<Point>();
  const last = useRef<Gesture>({});
  const { considered, selected, ready, targets, grasp } = choosing;
  const ground = useMemo(() => surface.ground(scene.tiles), [surface, scene.tiles]);
  const terrain = useMemo(() => surface.overview?.ground(scene.tiles), [surface, scene.tiles]);
  const overview = useMemo(
    () =>
      surface.overview && (
        <>
          {terrain}
          <surface.overview.Pieces board={board} surface={surface} pieces={scene.pieces} />
        </>
      ),
    [board, surface, terrain, scene.pieces],
  );
  // The view only ever widens, so that the board does not jump when the last piece comes on.
  const seen = useMemo(() => ({ box: surface.bounds }), [surface]);
  seen.box = useMemo(() => withBench(surface, seen.box, scene.pieces), [surface, seen, scene.pieces]);
  // Among bases or counters the view closes in on the armies, with room to move, afresh each turn once they are set up.
  const settingUp = choosing.overlays.some(({ kind }) => kind === "set-up");
  // biome-ignore lint/correctness/useExhaustiveDependencies: the view must not shift at every move.
  const frame = useMemo(() => {
    const standOf = surface.stands?.(scene.pieces);
    const bases = scene.pieces.flatMap((piece) => surface.measure?.footprint(piece) ?? standOf?.(piece) ?? []);
    return bases.length > 0 && (standOf || !settingUp) ? boxAround(bases, 150, 130) : undefined;
  }, [surface, scene.turn.number, settingUp && !surface.stands]);
  const motion = useMemo(
    () =>
      beat && animated
        ? { before: beat.before.pieces, paths: beat.events.map(({ path = [] }) => path), ms: beat.ms * 0.9 }
        : undefined,
    [beat, animated],
  );

  const cellOf = (id: string | undefined) => scene.pieces.find((piece) => piece.id === id)?.at;
  // A leader overhangs his cell, so a piece that is hit decides the cell.
  const gestureAt = ({ piece, point }: Spot): Gesture => ({
    piece,
    cell: cellOf(piece) ?? surface.cellAt(point, scene.tiles),
  });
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

  const choosingGestures: Gestures = {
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

  const places = placesOf(surface, scene.pieces);
  const hands = useHands(choosing, places, choosingGestures);
  useHandKeys(grasp, places, hands.toggleRuler);
  useKeys(({ key, shiftKey, ctrlKey, metaKey, altKey }) => {
    if (key.toLowerCase() === "n" && !(ctrlKey || metaKey || altKey)) cycle(shiftKey ? -1 : 1);
  });
  // Once a game has had a toolbar it keeps it, so that the board never jumps.
  const barred = useRef(!!surface.measure || !!surface.stands);
  barred.current ||= !!grasp;

  // Choices that name only a cell may still share a start, and then a lone leader there is the one who goes.
  const start = selected ? undefined : targets[0]?.path?.[0];
  const [marcher, rival] = scene.pieces.filter(
    (p) => p.at === start && p.side === scene.turn.side && p.leader && !p.with,
  );

  const glow = ({ id }: Piece): Glow | undefined => {
    if (id === selected || (id === marcher?.id && !rival) || grasp?.selection.includes(id)) return "selected";
    if (surface.stands && considered?.affects?.includes(id)) return "affected";
    if (ready.has(id)) return choosing.promising.has(id) ? "ready" : "ready minor";
    return considered?.affects?.includes(id) || id === beat?.event.piece ? "affected" : undefined;
  };

  const points = (cells: readonly (string | undefined)[]) =>
    cells.flatMap((cell) => (cell ? surface.point(cell, scene.pieces) : []));
  // The camera shows what can move as a turn begins. After that it follows a finger's selection, but never a
  // mouse's, whose second click would miss.
  const turn = `${scene.turn.number} ${scene.turn.side} ${scene.turn.phase} ${scene.queue?.[0]?.piece}`;
  const begun = useRef("");
  if (grasp?.selection.length) begun.current = turn;
  const followed = ({ selection, handling }: Grasp) =>
    begun.current !== turn ? handling.pieces : matchMedia("(pointer: coarse)").matches ? selection : [];
  // Showing every place, such as all the ports of a map, would leave a phone's board too small to touch.
  const inSight = (cell: string | undefined) =>
    !start ||
    distance(surface.point(start), surface.point(cell ?? start)) <
      innerWidth / 2 / (surface.scales ?? usualScales).touchable;
  const striking = beat?.event.kind === "attack" || beat?.event.kind === "fire" ? beat.event : undefined;
  const fight = [scene.focus.from, scene.focus.to];
  const engaged = fight.every((cell) => scene.pieces.some((piece) => piece.at === cell));
  const wanted = [
    [focused],
    beat?.events.flatMap(({ path, piece }) => path ?? cellOf(piece)) ?? [],
    // A piece that waits to enter is picked far from where it can go.
    grasp?.selection.length && cellOf(selected) === ""
      ? (grasp.kit?.overlays?.[0]?.cells ?? [])
      : (considered?.affects?.map(cellOf) ?? []),
    grasp ? [] : selected ? [cellOf(selected), ...targets.map((choice) => choice.cell)] : [...ready].map(cellOf),
    grasp ? [] : [start, ...targets.map((choice) => choice.cell).filter(inSight)],
    fight,
    // Most questions on a map name no place, and follow from the last march.
    board.map ? [latest?.path?.at(-1)] : [],
  ]
    .map(points)
    .toSpliced(3, 0, grasp ? followed(grasp).map((id) => places.pointOf(places.find(id))) : [])
    .toSpliced(0, 0, pointing.at ? [pointing.at] : (plan?.at ?? []))
    .find((some) => some.length > 0);

  const draw = { Overlays, Targets, Pieces, ...surface };
  const marked = <draw.Targets surface={surface} pieces={scene.pieces} choices={targets} pointed={considered?.cell} />;
  const [arrow, look] = considered?.cell
    ? [points(considered.path ?? [cellOf(considered.piece), considered.cell]), considered.look ?? "move"]
    : [points(striking?.path ?? (targets.length > 0 || !engaged ? [] : fight)), striking?.kind ?? "attack"];
  const [from, to] = arrow;
  const close = surface.measure && from && to && distance(from, to) < 75 && look === "attack";

  return (
    <div class={`field ${barred.current ? "barred" : ""} ${pointing.aiming ? "aiming" : ""}`}>
      <Viewport
        bounds={seen.box}
        frame={frame}
        scales={surface.scales}
        interest={
          wanted && !carried && !hands.busy
            ? boxAround(wanted, 70, surface.stands ? 230 : surface.measure && grasp?.selection.length ? 150 : 70)
            : undefined
        }
        sought={sought}
        overview={overview}
        gestures={pointing.steer(hands.gestures)}
      >
        <Loupe at={hands.finger}>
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
              // With a selection in hand, the arrows move it and Enter confirms the move.
              if (grasp?.selection.length && event.key.startsWith("Arrow") && !event.altKey) return;
              if (event.key !== "Enter" && event.key !== " ") return rove(event);
              if (grasp?.stage === "held") return;
              event.preventDefault();
              setFocused(undefined);
              if (!event.repeat && !hands.press(gestureOf(event), event.shiftKey))
                choosing.tap(gestureOf(event), false);
            }}
          >
            {/* A cell lies under its piece, but a base is marked on top. */}
            {!surface.measure && marked}
            <draw.Pieces
              board={board}
              surface={surface}
              pieces={scene.pieces}
              glow={glow}
              motion={motion}
              carried={carried}
            />
            {surface.measure && marked}
          </g>
          <Ghosts board={board} surface={surface} pieces={grasp?.draft?.ghosts ?? considered?.ghosts} />
          {surface.measure &&
            choosing.fights.map(({ action, piece, affects, look }) => {
              const [a, b] = points([piece, affects?.[0]]);
              return look === "attack" && a && b && <Clash key={action} at={between(a, b, 0.5)} />;
            })}
          {close ? <Clash at={between(from, to, 0.5)} /> : <Arrow points={arrow} look={look} />}
          <Combats combats={choosing.combats} places={places} />
          <Sketch grasp={grasp} places={places} band={hands.band} />
          {plan?.marks}
          {pointing.mark}
        </Loupe>
      </Viewport>
      {scene.queue && (
        <Queue
          board={board}
          scene={scene}
          onSeek={(piece) => {
            const { x, y } = places.pointOf(piece);
            setSought({ x, y });
          }}
        />
      )}
      <Caption board={board} pieces={scene.pieces} grasp={grasp} overlays={barred.current ? choosing.overlays : []} />
      {barred.current && (
        <Toolbar choosing={choosing} ruling={surface.measure && hands.ruling} onRuler={hands.toggleRuler} />
      )}
    </div>
  );
}
