import { json } from "../api/http";
import { hostKey, tokensOf } from "../api/keys";
import type { Created, View } from "../api/types";
import type { Seat } from "../game/seat";
import { carryTokens, playedHere } from "./tokens";

/** Starts the rematch of a finished game, or goes to the one that has been started. */
export function Rematch({ seat, view, fail }: { seat: Seat; view: View; fail(error: unknown): void }) {
  const { game } = seat;
  const [started, [side]] = [seat.room?.rematch, playedHere(game)];
  if (!side && !started) return null;
  const go = async () => {
    const token = side && tokensOf(game).get()?.[side];
    const id = token ? (await json<Created>(`games/${game}/rematch`, { token, body: {} })).id : (started ?? "");
    carryTokens(game, id, Object.keys(view.players));
    location.assign(`#/game/${id}`);
  };
  return (
    <button
      type="button"
      class={started || !hostKey() ? "button primary rematch" : "button rematch"}
      title="The same game, with the sides swapped"
      onClick={() => void go().catch(fail)}
    >
      {started ? "To the rematch" : "Rematch"}
    </button>
  );
}
