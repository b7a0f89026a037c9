import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { deleteGame, games, importGame } from "../api/host";
import { failureOf } from "../api/http";
import type { GameSummary } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { Rename } from "../together/Rename";
import { Confirm, Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { Icon, IconButton } from "../ui/Icon";

const when = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** The games in progress, then its children, then the finished games and a way to import one. */
export function Games({ children }: { children: ComponentChildren }) {
  const [renames, setRenames] = useState(0);
  const { value: all, error } = useLoaded(games, renames);
  const [renamed, setRenamed] = useState<GameSummary>();
  const [deleted, setDeleted] = useState<string[]>([]);
  const [doomed, setDoomed] = useState<GameSummary>();
  const [problem, setProblem] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  if (!all && !error) return null;

  const fail = (error: unknown) => setProblem(failureOf(error).message);
  const list = (title: string, over: boolean) => {
    const some = all?.filter((game) => !!game.result === over && !deleted.includes(game.id));
    return (
      !!some?.length && (
        <>
          <h2>{title}</h2>
          <ul class="games">
            {some.map((game) => (
              <Row key={game.id} game={game} onRename={() => setRenamed(game)} onDelete={() => setDoomed(game)} />
            ))}
          </ul>
        </>
      )
    );
  };
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) importGame(file).then(({ id }) => location.assign(`#/game/${id}`), fail);
    input.value = "";
  };

  return (
    <>
      {list("Games in progress", false)}
      {children}
      {list("Finished games", true)}
      <p class="import">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" /> Import a game file
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
        <span class="problem" role="alert">
          {problem ?? error?.message}
        </span>
      </p>
      {renamed && (
        <Dialog title="Rename this game" class="narrow" onClose={() => setRenamed(undefined)}>
          <Rename
            game={renamed.id}
            title={renamed.title}
            onDone={() => {
              setRenamed(undefined);
              setRenames(renames + 1);
            }}
          />
        </Dialog>
      )}
      {doomed && (
        <Confirm
          title="Delete this game?"
          verb="Delete"
          onConfirm={() => void deleteGame(doomed.id).then(() => setDeleted((ids) => [...ids, doomed.id]), fail)}
          onClose={() => setDoomed(undefined)}
        >
          {doomed.title}, last played {when.format(new Date(doomed.updated))}, will be gone for good.
        </Confirm>
      )}
    </>
  );
}

function Row({ game, onRename, onDelete }: { game: GameSummary; onRename(): void; onDelete(): void }) {
  const people = game.sides.filter((side) => side.player === "human").length;
  const waiting = game.sides.find((side) => side.id === game.waiting)?.name;
  // A game between computers is over before it is watched, so its result is not given away.
  const state =
    people === 0
      ? "Computer against computer"
      : (game.result?.text ?? `Turn ${game.turn.number}, ${people === 1 ? "your move" : `${waiting} to play`}`);
  return (
    <li class="paper">
      <a href={`#/game/${game.id}`}>
        <strong>{game.title}</strong>
        <span class="players">
          {game.sides.map((side) => (
            <span key={side.id}>
              <SideMark livery={liveryOf(game.sides, side.id)} /> {side.name}
              {side.player !== "human" ? ` (${side.player})` : people === 1 && " (you)"}
            </span>
          ))}
        </span>
        <span class="kind">
          {state} · <time dateTime={game.updated}>{when.format(new Date(game.updated))}</time>
        </span>
      </a>
      <IconButton name="rename" label={`Rename ${game.title}`} onClick={onRename} />
      <IconButton name="remove" label={`Delete ${game.title}`} onClick={onDelete} />
    </li>
  );
}
