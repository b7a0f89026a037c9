import type { Failure } from "../api/http";

/** Says why a screen cannot be shown, and what to do. */
export function Trouble({ error }: { error: Failure }) {
  return (
    <section class="trouble paper" role="alert">
      {error.unauthorized ? (
        <>
          <h2>Open the link that Punica printed</h2>
          <p>
            When <code>punica</code> starts, it prints a link that ends in <code>#key=…</code> in its terminal. Open
            that link once in this browser, and your games will be here from then on.
          </p>
        </>
      ) : (
        <>
          <h2>This page cannot be shown</h2>
          <p>{error.message}</p>
          <footer>
            <a class="button" href="#/">
              Home
            </a>
            <button type="button" class="button primary" onClick={() => location.reload()}>
              Try again
            </button>
          </footer>
        </>
      )}
    </section>
  );
}
