import { useState } from "preact/hooks";
import type { Board } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { BoardPicture } from "../board/BoardPicture";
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

const memorable = ["move", "retreat", "battle", "verdict", "loss", "score", "end"];

/** The chronicle of a war: for each turn, what happened and the map as it then stood. */
export function Annals({ board, chronicle: { events, frames }, battles, shown, onSeek, onClose }: Props) {
  const numbers = frames.slice(0, shown + 1).map((frame) => String(frame.turn.number));
  const [turn, setTurn] = useState(numbers.at(-1) ?? "");
  const [first, last] = [Math.max(1, numbers.indexOf(turn)), numbers.lastIndexOf(turn)];
  const scene = frames[last];
  if (!scene) return null;
  const told = events
    .slice(first - 1, last)
    .map((event, i) => ({ event, at: first - 1 + i }))
    .filter(
      ({ event, at }) =>
        event.text && memorable.includes(event.kind) && (!frames[at]?.battle || event.kind === "verdict"),
    )
    .filter(({ at }) => !battles.some(({ from, to }) => from < at && at < to));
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
        <BoardPicture board={board} scene={scene} label={`The map in ${name}`} />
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
              <li
                key={event.id}
                class={`entry entry-${event.kind} ${event.side ? liveryOf(board.sides, event.side).colour : ""}`}
              >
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
