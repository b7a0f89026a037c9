import type { Board, Piece, Scene, Stepper, Umpiring } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { CounterFace } from "../board/map/Counter";
import { pieceName } from "../board/Pieces";
import { Portrait } from "../game/Details";
import { Icon, IconButton } from "../ui/Icon";
import { capital } from "../ui/words";
import type { Order } from "./rulings";

/** What the umpire has picked: a piece of the scene, a spare or recruit, or an empty place. */
export interface Held {
  piece?: string;
  spare?: string;
  cell?: string;
}

interface Props {
  board: Board;
  scene: Scene;
  powers: Umpiring | undefined;
  /** Why no ruling can be made now. */
  bar: string | undefined;
  piece: Piece | undefined;
  spare: Piece | undefined;
  cell: string | undefined;
  hold(held: Held): void;
  rule(order: Order): void;
  onDone(): void;
}

/** The umpire's controls: what he has in hand, the pieces that he can add, and the tracks. */
export function Bench(props: Props) {
  const { board, powers, bar, piece, spare, rule, onDone } = props;
  const prompt = spare
    ? "Now click where it comes on."
    : piece
      ? "Now click where it goes."
      : "Click a piece, then where it goes.";
  const tracks = powers?.steppers?.filter(({ piece, cell }) => !piece && !cell) ?? [];
  return (
    <section class="umpire" aria-label="Umpire" data-ready={powers?.version}>
      <div class="prompt">
        <p>
          <strong>
            <Icon name="umpire" /> <span>Umpire</span>
          </strong>
          <span class="prompt-text" role="status">
            {bar ? "No ruling can be made just now." : prompt}
          </span>
        </p>
        <button type="button" class="tool withdraw" disabled={!powers?.undo} onClick={() => rule({ do: "undo" })}>
          <Icon name="undo" /> <span>Undo</span>
        </button>
        <button type="button" class="tool leave" onClick={onDone}>
          Done
        </button>
      </div>
      {bar && <p class="umpire-bar">{bar}</p>}
      {powers && (
        <div class="umpire-desk">
          <InHand {...props} powers={powers} />
          <Palette {...props} powers={powers} />
          {tracks.length > 0 && (
            <section class="umpire-tracks">
              <h3>Tracks</h3>
              <Steppers board={board} steppers={tracks} rule={rule} />
            </section>
          )}
        </div>
      )}
    </section>
  );
}

type Powered = Props & { powers: Umpiring };

const labelOf = (board: Board, piece: Piece) =>
  capital(board.table ? (board.legend[piece.kind]?.name ?? piece.kind) : pieceName(board, piece));

function Likeness({ board, piece }: { board: Board; piece: Piece }) {
  const plain = { ...piece, marks: [], full: 0 };
  if (!board.map) return <Portrait board={board} piece={plain} />;
  return (
    <svg class="portrait" viewBox="-24 -24 48 48" aria-hidden="true">
      <CounterFace board={board} piece={plain} rank={piece.leader ? "commander" : "heap"} count={0} />
    </svg>
  );
}

function InHand({ board, scene, powers, piece, cell, hold, rule }: Powered) {
  const all = powers.steppers ?? [];
  const steppers = [...all.filter((s) => piece && s.piece === piece.id), ...all.filter((s) => cell && s.cell === cell)];
  const others = scene.pieces.filter((other) => cell && other.at === cell && other !== piece);
  if (!piece && steppers.length === 0) {
    return (
      <section class="umpire-hand idle">
        <h3>In hand</h3>
        <p>
          Pick a piece{board.map && " or a place"} on the board to move, change or remove it. Both sides read every
          ruling in the log.
        </p>
      </section>
    );
  }
  const heading = piece?.pose?.heading ?? piece?.heading;
  const step = (powers.turn ?? 0) / 100;
  const turns = heading === undefined || !step ? [] : step < 45 ? [-90, -step, step, 90] : [-step, step];
  return (
    <section class="umpire-hand">
      <header>
        {piece && <Likeness board={board} piece={piece} />}
        <h3>
          {piece ? labelOf(board, piece) : cell} <small>{piece?.at}</small>
        </h3>
        {piece && (
          <button type="button" class="button remove" onClick={() => rule({ do: "remove", piece: piece.id })}>
            <Icon name="remove" /> Remove
          </button>
        )}
        <IconButton name="close" label="Put it down" onClick={() => hold({})} />
      </header>
      {turns.length > 0 && (
        <p class="umpire-row">
          {turns.map((by) => (
            <button
              key={by}
              type="button"
              class={by < 0 ? "chip left" : "chip right"}
              aria-label={`Turn ${Math.abs(by)}° ${by < 0 ? "left" : "right"}`}
              onClick={() => rule({ do: "move", piece: piece?.id, heading: (heading ?? 0) + by * 100 })}
            >
              <Icon name="undo" /> {Math.abs(by)}°
            </button>
          ))}
        </p>
      )}
      <Steppers board={board} steppers={steppers} rule={rule} />
      {others.length > 0 && (
        <p class="umpire-row">
          Also here:
          {others.map((other) => (
            <button key={other.id} type="button" class="chip" onClick={() => hold({ piece: other.id })}>
              {labelOf(board, other)}
            </button>
          ))}
        </p>
      )}
    </section>
  );
}

/** The spares, with those that are alike as one, and the recruits. */
function Palette({ board, powers, spare, hold }: Powered) {
  const recruits = powers.recruits ?? [];
  const alike = new Map<string, Piece[]>();
  for (const piece of powers.spares ?? []) {
    const key = `${piece.side} ${labelOf(board, piece)}`;
    alike.set(key, [...(alike.get(key) ?? []), piece]);
  }
  return (
    <section class="umpire-palette">
      <h3>Add a piece</h3>
      {alike.size === 0 && <p>A piece that is lost or removed comes here, and can be put back.</p>}
      <div>
        {[...alike].map(
          ([key, [first, ...more]]) =>
            first && (
              <button
                key={key}
                type="button"
                aria-label={`${labelOf(board, first)}, ${board.sides.find(({ id }) => id === first.side)?.name}`}
                aria-pressed={first === spare}
                onClick={() => hold(first === spare ? {} : { spare: first.id })}
              >
                <Likeness board={board} piece={first} />
                <span>{labelOf(board, first)}</span>
                {more.length > 0 && <b>{more.length + 1}</b>}
              </button>
            ),
        )}
      </div>
      {recruits.length > 0 && (
        <select
          aria-label="New troops"
          value={recruits.some((piece) => piece === spare) ? spare?.id : ""}
          onChange={({ currentTarget }) => hold({ spare: currentTarget.value })}
        >
          <option value="">New troops…</option>
          {board.sides.map(({ id, name }) => (
            <optgroup key={id} label={name}>
              {recruits
                .filter(({ side }) => side === id)
                .map((piece) => (
                  <option key={piece.id} value={piece.id}>
                    {name}: {labelOf(board, piece)}
                    {board.table && piece.name && ` (${piece.name})`}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      )}
    </section>
  );
}

function Steppers({ board, steppers, rule }: { board: Board; steppers: Stepper[]; rule(order: Order): void }) {
  return (
    <div class="umpire-steppers">
      {steppers.map(({ value, min, max, ...which }) => {
        const set = (to: number) => rule({ do: "set", ...which, value: to });
        const name = [which.track, board.sides.find(({ id }) => id === which.side)?.name].filter(Boolean).join(", ");
        return (
          <p key={name} data-track={name}>
            {which.side && <SideMark livery={liveryOf(board.sides, which.side)} />}
            <span>{which.track.includes(":") ? which.track : name}</span>
            <IconButton name="minus" label={`Lower ${name}`} disabled={value <= min} onClick={() => set(value - 1)} />
            <input
              type="number"
              aria-label={name}
              value={value}
              min={min}
              max={max}
              onChange={({ currentTarget }) => {
                if (Number.isInteger(currentTarget.valueAsNumber)) set(currentTarget.valueAsNumber);
                currentTarget.value = String(value);
              }}
            />
            <IconButton name="plus" label={`Raise ${name}`} disabled={value >= max} onClick={() => set(value + 1)} />
          </p>
        );
      })}
    </div>
  );
}
