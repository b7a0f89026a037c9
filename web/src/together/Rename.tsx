import { useState } from "preact/hooks";
import { failureOf, json } from "../api/http";
import { hostKey } from "../api/keys";
import type { Amendment, Created } from "../api/types";

export const amend = (game: string, body: Amendment) =>
  json<Created>(`games/${game}`, { token: hostKey(), method: "PATCH", body });

/** A field for a game's name. */
export function Rename({ game, title, onDone }: { game: string; title: string; onDone?(): void }) {
  const [name, setName] = useState(title);
  const [problem, setProblem] = useState<string>();
  const submit = (event: Event) => {
    event.preventDefault();
    setProblem(undefined);
    amend(game, { title: name }).then(onDone, (error) => setProblem(failureOf(error).message));
  };
  return (
    <form class="rename" onSubmit={submit}>
      <input aria-label="The game's name" maxLength={80} value={name} onInput={(e) => setName(e.currentTarget.value)} />
      <button type="submit" class="button" disabled={name.trim() === title || !name.trim()}>
        Rename
      </button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
