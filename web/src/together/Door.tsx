import { useState } from "preact/hooks";
import { failureOf } from "../api/http";
import { openHere, type ShutOut } from "./tokens";

/** What a browser shows in place of a game that it has no token for. */
export function Door({ game, error: { seat, message } }: { game: string; error: ShutOut }) {
  const [problem, setProblem] = useState<string>();
  const open = (side?: string) => openHere(game, side).catch((error) => setProblem(failureOf(error).message));
  return (
    <section class="trouble paper" role="alert">
      <h2>{seat ? "This game is open elsewhere" : "You need a link to this game"}</h2>
      <p>{problem ?? message}</p>
      <footer>
        <a class="button" href="#/">
          Home
        </a>
        {seat && (
          <>
            <button type="button" class="button" data-watch onClick={() => open()}>
              Watch
            </button>
            <button type="button" class="button primary" onClick={() => open(seat)}>
              Play here
            </button>
          </>
        )}
      </footer>
    </section>
  );
}
