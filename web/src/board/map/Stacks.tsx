import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Board } from "../../api/types";
import { Strokes } from "../../art/drawing";
import { crossedSwords } from "../../art/emblems";
import { liveryOf } from "../../art/livery";
import { centre, type Point, polyline, translate } from "../geometry";
import { Described, type Glow, type Motion, type PiecesProps, pieceName } from "../Pieces";
import { CounterFace, shapeOf } from "./Counter";
import { chartOn } from "./chart";
import { Lettering } from "./Lettering";
import { provinceNames, siegeRoom, spaceNames } from "./names";
import { type Counter, countersOf, ribbonWidth, type Stack, shortName, strengthOf } from "./stacking";
import { useMagnification } from "./zoom";

const idOf = (counter: Counter) => counter.pieces[0].id;
const order = ["second", "extra", "heap", "commander"];

/** The armies on a map, and the names of the spaces, which make way for them. */
export function Stacks({ board, surface, pieces, glow, motion, carried }: PiecesProps) {
  const chart = chartOn(surface);
  const magnification = useMagnification(chart);
  const scale = chart.size * magnification;
  const counters = useMemo(() => countersOf(board, chart, pieces, scale), [board, chart, pieces, scale]);
  const names = useMemo(
    () =>
      spaceNames(
        chart,
        magnification,
        [...counters.map(({ stack }) => stack.box), ...siegeRoom(chart, pieces, scale)],
        provinceNames(chart, magnification).map(({ box }) => box),
      ).map((name) => <Lettering key={name.lines[0]} name={name} />),
    [chart, magnification, counters, pieces, scale],
  );
  const before = useMemo(
    () => (motion ? countersOf(board, chart, motion.before, scale) : []),
    [board, chart, motion, scale],
  );
  const path = motion?.paths.at(-1) ?? [];

  /** A counter as it was before the event. A heap may have another id in each place, and is then known by its kind. */
  const formerly = ({ pieces: [piece] }: Counter) => {
    const like = (at: string | undefined) =>
      before.filter(
        ({ pieces: [old] }) => !old.leader && old.kind === piece.kind && old.side === piece.side && old.at === at,
      );
    const sameCommand = ({ pieces: [old] }: Counter) => old.with === piece.with;
    const arrived = path.length > 1 && piece.at === path.at(-1) ? like(path[0]) : [];
    return (
      before.find((old) => old.pieces.some(({ id }) => id === piece.id)) ??
      arrived.find(sameCommand) ??
      arrived[0] ??
      like(piece.at).find(sameCommand)
    );
  };
  const route = (counter: Counter, was: Counter | undefined): Point[] | undefined => {
    if (!was || (was.x === counter.x && was.y === counter.y)) return undefined;
    const marched = was.stack.head.at === path[0] && counter.stack.head.at === path.at(-1);
    const offset = counter.x - centre(counter.stack.box).x;
    const by = marched ? path.slice(1, -1).map((cell) => surface.point(cell)) : [];
    return [was, ...by.map(({ x, y }) => ({ x: x + offset, y: y - 12 * scale })), counter];
  };

  const held = counters.find((counter) => counter.pieces.some(({ id }) => id === carried?.piece));
  const picked = (counter: Counter) => counter.pieces.find((piece) => glow?.(piece)) ?? counter.pieces[0];
  const lookOf = (counter: Counter) => glow?.(picked(counter));
  const stops = counters.filter((counter) => lookOf(counter) && lookOf(counter) !== "affected");
  const heads = new Map(counters.map(({ stack }) => [stack.head.id, stack]));
  return (
    <g class="stacks" style={{ "--pen": String(scale) }}>
      {names}
      {path.length === 1 &&
        path.map((cell) => (
          <g key={cell} transform={`${translate(surface.point(cell))} scale(${scale})`}>
            <circle class="ripple" r="46" />
          </g>
        ))}
      {[...heads].map(([id, stack]) => (
        <Footing key={id} board={board} stack={stack} scale={scale} />
      ))}
      {[...chart.places].map(
        ([name, place]) =>
          board.sides.every(({ id }) =>
            pieces.some((p) => p.at === name && p.side === id && !p.inside && !p.leader),
          ) && (
            <g key={name} class="contested" transform={`${translate(place)} scale(${scale})`}>
              <circle r="15" />
              <g transform="translate(-11 -11) scale(.22)">
                <Strokes drawing={crossedSwords} />
              </g>
            </g>
          ),
      )}
      {counters
        .toSorted((a, b) => order.indexOf(a.rank) - order.indexOf(b.rank))
        .map((counter) => {
          const was = formerly(counter);
          const lifted = carried && counter.stack === held?.stack;
          return (
            <Standing
              key={idOf(counter)}
              board={board}
              counter={counter}
              id={glow && picked(counter).id}
              at={lifted ? { x: carried.point.x + counter.x - held.x, y: carried.point.y } : counter}
              scale={scale}
              look={lookOf(counter)}
              stop={stops.length > 0 ? stops.includes(counter) : counter === counters[0]}
              motion={motion}
              route={route(counter, was)}
              lost={
                was && path.length < 2 && strengthOf(pieces) < strengthOf(motion?.before ?? [])
                  ? strengthOf(was.pieces) - strengthOf(counter.pieces)
                  : 0
              }
            />
          );
        })}
    </g>
  );
}

/** What ties a stack to its space: a pole, and for one inside a city, a stretch of wall around it. */
function Footing({ board, stack: { head, box, home }, scale }: { board: Board; stack: Stack; scale: number }) {
  const foot = { x: centre(box).x, y: box.y + box.height - 21 * scale };
  const far = Math.hypot(foot.x - home.x, foot.y - home.y);
  const edge = (13 * scale) / far;
  return (
    <g class={liveryOf(board.sides, head.side).colour}>
      <path
        class="tether"
        d={polyline([foot, { x: home.x + (foot.x - home.x) * edge, y: home.y + (foot.y - home.y) * edge }])}
      />
      {head.inside && (
        <rect
          class="rampart"
          x={box.x - 4 * scale}
          y={foot.y - 25 * scale}
          width={box.width + 8 * scale}
          height={51 * scale}
        />
      )}
    </g>
  );
}

interface StandingProps {
  board: Board;
  counter: Counter;
  /** The piece that a click on it means. A still picture has none. */
  id: string | undefined;
  at: Point;
  scale: number;
  look: Glow | undefined;
  /** The Tab key stops here. */
  stop: boolean;
  motion: Motion | undefined;
  route: Point[] | undefined;
  lost: number;
}

function Standing({ board, counter, id, at, scale, look, stop, motion, route, lost }: StandingProps) {
  const ref = useRef<SVGGElement>(null);
  const shift = ({ x, y }: Point) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a motion has one route, built anew at each render.
  useLayoutEffect(() => {
    const march = route && ref.current?.animate(route.map(shift), { duration: motion?.ms, easing: "ease-in-out" });
    return () => march?.cancel();
  }, [motion]);

  const { rank, stack, pieces } = counter;
  const [piece, count] = [pieces[0], strengthOf(pieces)];
  const livery = liveryOf(board.sides, piece.side);
  const name = shortName(board, piece);
  const label = [
    `${pieceName(board, piece)} ${piece.inside ? "inside" : "at"} ${piece.at}`,
    board.sides.find((side) => side.id === piece.side)?.name,
    count > 0 && `strength ${count}`,
    ...(piece.marks ?? []).map((mark) => board.legend[mark]?.name),
  ];
  const control = id && {
    class: `piece ${look ?? ""}`,
    "data-piece": id,
    "data-cell": piece.at,
    role: "button" as const,
    tabindex: stop ? 0 : -1,
    "aria-pressed": look === "selected",
  };
  return (
    <g ref={ref} style={shift(at)} {...control}>
      <path class="halo" {...shapeOf(piece, rank, livery)} />
      <Described label={label.filter(Boolean).join(", ")}>
        <CounterFace board={board} piece={piece} rank={rank} count={count} />
        {rank === "commander" && (
          <g
            class={`ribbon ${livery.colour}`}
            transform={`translate(${(centre(stack.box).x - counter.x) / scale} -32)`}
          >
            <rect x={-ribbonWidth(name) / 2} y="-10" width={ribbonWidth(name)} height="21" rx="4" />
            <text>{name}</text>
          </g>
        )}
      </Described>
      {lost > 0 && <text class="loss">−{lost}</text>}
    </g>
  );
}
