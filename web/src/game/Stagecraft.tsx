import type { Board, Event } from "../api/types";
import { Picture } from "../art/drawing";
import { standard } from "../art/emblems";
import { liveryOf } from "../art/livery";
import { CardFace } from "./CardFace";
import { Dice } from "./Dice";

/** A card that was just played, or a point just scored, held up over the board. */
export function Herald({ board, event }: { board: Board; event: Event }) {
  const card = event.kind === "card" ? board.cards?.[event.card ?? ""] : undefined;
  if (!card && event.kind !== "score") return null;
  return (
    <div key={event.id} class={`herald ${liveryOf(board.sides, event.side ?? "").colour}`} aria-hidden="true">
      {card ? (
        <CardFace card={card} />
      ) : (
        <span class="trophy">
          <Picture drawing={standard} />
        </span>
      )}
    </div>
  );
}

/** The dice on the table. The log has the same in words. */
export function Tray({ board, roll, place }: { board: Board; roll: Event; place: string }) {
  return (
    <div key={roll.id} class={`tray ${place} ${liveryOf(board.sides, roll.side ?? "").colour}`} aria-hidden="true">
      <p>{roll.text}</p>
      <Dice dice={roll.dice ?? []} />
      <b>{roll.result}</b>
    </div>
  );
}
