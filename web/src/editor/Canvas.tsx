// The editor's board: the game's own picture, with the selection, the mistakes and the stroke in hand drawn over it.
import type { RefObject } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Board, EditorTool, Piece, Scene } from "../api/types";
import { usualScales } from "../board/camera";
import { ahead, boxAround, distance, type Point, polyline, translate } from "../board/geometry";
import { hexPath } from "../board/hex/shape";
import { Pieces } from "../board/Pieces";
import { surfaceOf, withBench } from "../board/surface";
import { Pixel, Viewport } from "../board/Viewport";
import { type Bench, type Drag, degreesOf, ends, stamps, strokeOf, useHandling } from "./handling";
import { type Lie, liesOf, shiftOf } from "./lie";
import { eraser } from "./Palette";
import { Likeness } from "./Swatch";
import type { Session } from "./session";

interface Props {
  session: Session;
  board: Board;
  scene: Scene;
  held: string;
  tool: EditorTool | undefined;
  /** Holds true while a mouse carries the tool from the palette. */
  carrying: RefObject<boolean>;
  /** Things or cells to bring into view. */
  sought: readonly string[];
  onSelect(): void;
}

/** A designer wants more of the board in view than a player does. */
const afar = { touchable: 0.2, comfortable: 0.35 };

export function Canvas({ session, board, scene, held, tool, carrying, sought, onSelect }: Props) {
  const { shown, selected } = session;
  const surface = useMemo(() => surfaceOf(board), [board]);
  const lies = useMemo(() => liesOf(surface, scene, shown?.things ?? []), [surface, scene, shown]);
  const bench: Bench = { session, board, surface, lies, held, tool, onSelect };
  const { gestures, drag, cursor, onKeyDown, tap } = useHandling(bench);
  const chosen = useMemo(() => lies.filter(({ thing }) => selected.includes(thing.id)), [lies, selected]);
  const Army = surface.Pieces ?? Pieces;
  const editable = !!shown?.tools;

  const ground = useMemo(() => surface.ground(scene.tiles), [surface, scene.tiles]);
  const army = useMemo(() => {
    const ids = chosen.flatMap(({ thing }) => thing.pieces ?? []);
    const glow = (piece: Piece) => (ids.includes(piece.id) ? ("selected" as const) : undefined);
    return <Army board={board} surface={surface} pieces={scene.pieces} glow={editable ? glow : undefined} />;
  }, [Army, board, surface, scene, chosen, editable]);
  const overview = useMemo(() => {
    const small = surface.overview;
    return (
      small && (
        <>
          {small.ground(scene.tiles)}
          <small.Pieces board={board} surface={surface} pieces={scene.pieces} />
        </>
      )
    );
  }, [board, surface, scene]);

  const placeOf = (name: string) => lies.find(({ thing }) => thing.id === name)?.middle ?? surface.point(name);
  const points = cursor?.keyed ? [cursor.point] : sought.map(placeOf);
  const faulty = shown?.mistakes.flatMap(({ cells, things }) => cells ?? things ?? []) ?? [];
  return (
    <div
      class={`canvas ${tool || held === eraser ? "tooled" : ""} ${shown?.scene ? "" : "stale"}`}
      role="application"
      aria-label="The board. Arrow keys move the cursor or the selection, and Enter selects or uses the tool."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes keys of its own.
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerUp={() => carrying.current && cursor && tap(cursor)}
    >
      <Viewport
        bounds={withBench(surface, surface.bounds, scene.pieces)}
        scales={{ ...(surface.scales ?? usualScales), ...afar }}
        frame={undefined}
        interest={points.length ? boxAround(points, 90) : undefined}
        overview={overview}
        gestures={gestures}
      >
        {ground}
        {army}
        <g class="marks">
          <path
            class="outlined"
            d={chosen.map((lie) => (lie.pieces.length && !lie.thing.shape ? "" : lie.outline)).join("")}
          />
          {drag && <Stroke bench={bench} drag={drag} chosen={chosen} />}
          {!drag && cursor && <Cursor bench={bench} {...cursor} />}
          {[...new Set(faulty)].map((name) => (
            <Fault
              key={name}
              at={placeOf(name)}
              outline={lies.find(({ thing }) => thing.id === name)?.outline ?? hexPath(surface.point(name), 0.94)}
            />
          ))}
        </g>
        {!drag && chosen.length === 1 && chosen[0] && <Handles bench={bench} lie={chosen[0]} />}
      </Viewport>
    </div>
  );
}

function Fault({ at, outline }: { at: Point; outline: string }) {
  return (
    <g class="blunder">
      <path d={outline} />
      <g transform={`${translate(at)} translate(-26 22) scale(${Math.max(1, useContext(Pixel))})`}>
        <circle r="11" />
        <text>!</text>
      </g>
    </g>
  );
}

function Handles({ bench: { surface, tool }, lie }: { bench: Bench; lie: Lie }) {
  const pixel = useContext(Pixel);
  const { thing, middle, pieces, shapes } = lie;
  const facing = (pieces[0]?.pose?.heading ?? pieces[0]?.heading ?? 0) / 100;
  const reach = pieces.length
    ? Math.max(36, ...shapes.flat().map((p) => distance(p, middle))) + 16 * pixel
    : 36 * pixel;
  const knob = ahead(middle, facing, reach);
  return (
    <g class="grips">
      {thing.handles?.map((point, i) => (
        <g key={i} data-handle={i} transform={`${translate(surface.measure?.toBoard(point) ?? point)} scale(${pixel})`}>
          <circle class="reach" r="16" />
          <rect x="-6" y="-6" width="12" height="12" rx="2" />
        </g>
      ))}
      {thing.turns && !tool && (
        <g data-handle="turn" transform={`${translate(knob)} scale(${pixel})`}>
          <title>Drag to turn</title>
          <circle class="reach" r="18" />
          <circle r="11" />
          <path d="M5 -3A5.5 5.5 0 1 0 5.5 2M5.5 -7V-2.5H1" />
        </g>
      )}
    </g>
  );
}

/** What a click would do. */
function Cursor({ bench, point, keyed }: { bench: Bench; point: Point; keyed?: boolean | undefined }) {
  const { surface, tool, held } = bench;
  const cell = bench.board.hexes && surface.cellAt(point);
  return (
    <>
      {tool && tool.grip !== "area" && tool.grip !== "line" && (
        <Stroke bench={bench} drag={{ kind: "use", trail: [point] }} chosen={[]} />
      )}
      {cell && (keyed || held) && <path class="cursor" d={hexPath(surface.point(cell), 0.94)} />}
      {!cell && keyed && <path class="cursor" d="M-16 0H16M0 -16V16" transform={translate(point)} />}
    </>
  );
}

function Stroke({ bench, drag: { kind, trail }, chosen }: { bench: Bench; drag: Drag; chosen: readonly Lie[] }) {
  const { board, surface, tool } = bench;
  const [from, to] = ends(trail);
  const [lie] = chosen;
  const Army = surface.Pieces ?? Pieces;
  if (kind === "move" || kind === "turn") {
    const transform =
      kind === "turn" && lie
        ? `rotate(${degreesOf(lie, trail)} ${lie.middle.x} ${lie.middle.y})`
        : translate(shiftOf(board, surface, from, to).look);
    return (
      <g class="foreseen" transform={transform}>
        <path class="outlined" d={chosen.map(({ outline }) => outline).join("")} />
        <Army board={board} surface={surface} pieces={chosen.flatMap(({ pieces }) => pieces)} />
      </g>
    );
  }
  if (kind === "gather" || (kind === "use" && tool?.grip === "area"))
    return <rect class="outlined" {...boxAround([from, to], 0)} />;
  if (kind === "pull") return <path class="outlined" d={polyline([from, to])} />;
  if (kind === "erase" || !tool || tool.grip === "line") return <path class={`streak ${kind}`} d={polyline(trail)} />;
  const places = surface.measure
    ? stamps(bench, trail).map((at) => ({ at, edge: undefined }))
    : strokeOf(bench, trail).map(({ cell = "", edge }) => ({ at: surface.point(cell), edge }));
  return (
    <g class="foreseen">
      {places.map(({ at, edge }, i) => (
        <g key={i} transform={translate(at)}>
          <Likeness board={board} tool={tool} edge={edge} />
        </g>
      ))}
    </g>
  );
}
