import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Board, Piece } from "../../api/types";
import { liveryOf } from "../../art/livery";
import { ahead, boxAround, type Point, polygon, turn, within } from "../geometry";
import { crossed, Described, type Glow, type Motion, type PiecesProps, pieceLabel } from "../Pieces";
import { Pixel, Sight, Vicinity } from "../Viewport";
import { Counter } from "./Counter";
import { halfWidth } from "./shape";
import type { Stand } from "./stands";

const layer = (piece: Piece) => (piece.leader ? 2 : piece.below ? 0 : 1);

/** The length of a pixel beyond which nothing on a counter can be read. */
const illegible = 4;

/** Counters that face, stack and fill two cells. There may be hundreds, so each is drawn again only if it changes. */
export function Counters({ board, surface, pieces, glow, motion }: PiecesProps) {
  const far = useContext(Pixel) > illegible;
  // The time to paint a frame grows with every stroke on the board, so counters far from the window are left blank.
  const regions = [useContext(Vicinity), useContext(Sight)].flatMap((box) =>
    box ? boxAround([box, { x: box.x + box.width, y: box.y + box.height }], 2 * halfWidth) : [],
  );
  const [standOf, stoodOf] = [surface.stands?.(pieces), surface.stands?.(motion?.before ?? [])];
  if (!standOf || !stoodOf) return null;
  const before = new Map(motion?.before.map((piece) => [piece.id, piece]));
  const present = new Set(pieces.map((piece) => piece.id));
  const fallen = motion?.before.filter((piece) => !present.has(piece.id)) ?? [];
  // Arrow keys reach every piece, so one is enough as a way in.
  const entry = pieces.find((p) => glow?.(p) === "selected") ?? pieces.find((p) => glow?.(p) === "ready") ?? pieces[0];
  return (
    <g class={far ? "chits far" : "chits"}>
      {[...pieces, ...fallen]
        .sort((a, b) => layer(a) - layer(b))
        .map((piece) => {
          const was = before.get(piece.id);
          const changed = motion && was && was !== piece;
          const stand = (present.has(piece.id) ? standOf : stoodOf)(piece);
          return (
            <Standing
              key={piece.id}
              board={board}
              piece={piece}
              {...stand}
              blank={!changed && regions.length > 0 && !regions.some((box) => within(box, stand))}
              look={present.has(piece.id) ? glow?.(piece) : "fallen"}
              stop={glow && piece === entry}
              motion={changed ? motion : undefined}
              from={changed ? stoodOf(was) : undefined}
              by={changed ? crossed(motion, was.at, piece.at).map((cell) => surface.point(cell)) : undefined}
              lost={was ? (was.strength ?? 0) - (piece.strength ?? 0) : 0}
            />
          );
        })}
    </g>
  );
}

interface Props extends Stand {
  board: Board;
  piece: Piece;
  blank: boolean;
  look: Glow | "fallen" | undefined;
  /** Whether the Tab key stops here. It is undefined for a piece that cannot be pointed at. */
  stop: boolean | undefined;
  motion: Motion | undefined;
  from: Stand | undefined;
  by: Point[] | undefined;
  lost: number;
}

const stance = ({ x, y }: Point, angle = 0) => ({ transform: `translate(${x}px, ${y}px) rotate(${angle}deg)` });

function Standing({ board, piece, x, y, angle, beside, blank, look, stop, motion, from, by = [], lost }: Props) {
  const ref = useRef<SVGGElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a motion has one route, built anew at each render.
  useLayoutEffect(() => {
    if (!from || (from.x === x && from.y === y && from.angle === angle)) return;
    const frames = [stance(from, turn(angle, from.angle)), ...[...by, { x, y }].map((at) => stance(at))];
    const march = ref.current?.animate(frames, { duration: motion?.ms, easing: "ease-in-out" });
    return () => march?.cancel();
  }, [motion]);

  const counter = useMemo(
    () => <Counter board={board} piece={piece} angle={angle} blank={blank} />,
    [board, piece, angle, blank],
  );
  return useMemo(
    () =>
      stop === undefined ? (
        <g style={stance({ x, y })}>{counter}</g>
      ) : (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
        <g
          ref={ref}
          class={`piece ${beside ? "beside" : ""} ${look === "selected" ? "ready selected" : (look ?? "")} ${lost > 0 ? "struck" : ""}`}
          style={stance({ x, y })}
          data-piece={piece.id}
          data-cell={piece.at}
          role="button"
          tabindex={stop ? 0 : -1}
          aria-pressed={look === "selected"}
        >
          <Described label={pieceLabel(board, piece)}>{counter}</Described>
          {lost > 0 && <text class="loss">−{lost}</text>}
        </g>
      ),
    [board, piece, counter, x, y, beside, look, stop, lost],
  );
}

/** Each army as plain blocks in one path, for a picture too small to read. */
export function Blocks({ board, surface, pieces }: PiecesProps) {
  const standOf = surface.stands?.(pieces);
  const block = (piece: Piece) => {
    const at = standOf?.(piece);
    if (!at || piece.leader || piece.below) return "";
    const corner = (across: number, along: number) =>
      ahead(ahead(at, at.angle + 90, across * (piece.also ? 2 : 1) * halfWidth), at.angle, along * 36);
    return polygon([corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)]);
  };
  return (
    <g class="blocks">
      {board.sides.map(({ id }) => (
        <path
          key={id}
          class={liveryOf(board.sides, id).colour}
          d={pieces.map((piece) => (piece.side === id ? block(piece) : "")).join("")}
        />
      ))}
    </g>
  );
}
