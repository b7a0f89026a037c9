import { playHere, type ShutOut } from "./tokens";

/** What a browser shows in place of a game that its token no longer opens. */
export function Door({ game, error }: { game: string; error: ShutOut }) {
  return (
    <section class="trouble paper" role="alert">
      <h2>{error.moved ? "This game is open elsewhere" : "You need a link to this game"}</h2>
      <p>{error.message}</p>
      <footer>
        <a class="button" href="#/">
          Home
        </a>
        {error.moved && (
          <button type="button" class="button primary" onClick={() => playHere(game)}>
            Play here
          </button>
        )}
      </footer>
    </section>
  );
}
