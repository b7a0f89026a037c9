import { useState } from "preact/hooks";
import type { Board, Event } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { BoardPicture } from "../board/BoardPicture";
import { viewBox } from "../board/geometry";
import { surfaceOf } from "../board/surface";
import { Arrow } from "../board/Targets";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/Segments";
import type { Span } from "./battles";
import type { Chronicle } from "./chronicle";

interface Props {
  board: Board;
  chronicle: Chronicle;
  battles: readonly Span[];
  /** How many events the reader has seen. What follows them is not given away. */
  shown: number;
  onSeek(shown: number): void;
  onClose(): void;
}

const memorable = ["move", "retreat", "attack", "battle", "verdict", "loss", "score", "end"];

interface Deed {
  event: Event;
  /** Its place in the log. */
  at: number;
  /** The whole way, for a march of several steps. */
  path: string[];
}

/** What is worth telling of some events: each march once, battles by their outcome, and no mere change of a marker. */
function deedsOf(board: Board, { events, frames }: Chronicle, battles: readonly Span[], { from, to }: Span): Deed[] {
  const plain = new Set(board.map?.spaces.flatMap(({ name, kind }) => (kind === "plain" ? name : [])));
  const deeds: Deed[] = [];
  for (const [i, event] of events.slice(from, to).entries()) {
    const [at, { kind, text, piece, path = [] }, last] = [from + i, event, deeds.at(-1)];
    const inBattle =
      (frames[at]?.battle && kind !== "verdict") || battles.some((span) => span.from < at && at < span.to);
    if (!text || inBattle || !memorable.includes(kind) || (kind === "score" && plain.has(path[0] ?? ""))) continue;
    const onward =
      kind === "move" && last?.event.kind === kind && last.event.piece === piece && last.path.at(-1) === path[0];
    deeds.push({ event, at, path: onward ? [...(deeds.pop()?.path ?? []), ...path.slice(1)] : path });
  }
  return deeds;
}

/** The chronicle of a war: for each turn, what happened and the map as it then stood. */
export function Annals({ board, chronicle, battles, shown, onSeek, onClose }: Props) {
  const { frames } = chronicle;
  const numbers = frames.slice(0, shown + 1).map((frame) => String(frame.turn.number));
  const [turn, setTurn] = useState(numbers.at(-1) ?? "");
  const [first, last] = [Math.max(1, numbers.indexOf(turn)), numbers.lastIndexOf(turn)];
  const scene = frames[last];
  if (!scene) return null;
  const told = deedsOf(board, chronicle, battles, { from: first - 1, to: last });
  const surface = surfaceOf(board);
  const colourOf = ({ side }: Event) => (side ? liveryOf(board.sides, side).colour : "");
  const name = scene.turn.name ?? `Turn ${turn}`;
  return (
    <Dialog title="The chronicle of the war" class="annals" onClose={onClose}>
      <Segments
        label="Turn"
        options={[...new Set(numbers)].map((value) => ({ value, label: value }))}
        value={turn}
        onChange={setTurn}
      />
      <div class="annal">
        <figure>
          <BoardPicture board={board} scene={scene} label={`The map in ${name}`} />
          <svg class="marches" viewBox={viewBox(surface.bounds)} aria-hidden="true">
            {told.map(
              ({ event, path }) =>
                event.kind === "move" && (
                  <g key={event.id} class={colourOf(event)}>
                    <Arrow points={path.map((cell) => surface.point(cell))} look="move" />
                  </g>
                ),
            )}
          </svg>
        </figure>
        <section>
          <h3>{name}</h3>
          {scene.armies.map(({ side, tracks }) => (
            <p key={side} class="kind">
              <SideMark livery={liveryOf(board.sides, side)} /> <b>{board.sides.find(({ id }) => id === side)?.name}</b>{" "}
              {tracks?.map(({ name, value }) => `${name} ${value}`).join(" · ")}
            </p>
          ))}
          <ol>
            {told.map(({ event, at }) => (
              <li key={event.id} class={`entry entry-${event.kind} ${colourOf(event)}`}>
                <button type="button" title="Go to this moment" onClick={() => onSeek(at + 1)}>
                  {event.text}
                </button>
              </li>
            ))}
            {told.length === 0 && <li class="kind">No army has marched yet.</li>}
          </ol>
        </section>
      </div>
    </Dialog>
  );
}
