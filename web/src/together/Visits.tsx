import type { ComponentChildren } from "preact";
import { tokensOf } from "../api/keys";
import { useLoaded } from "../ui/hooks";
import { capital } from "../ui/words";
import { glance, knownGames } from "./tokens";

async function visits() {
  const found = await Promise.allSettled(
    knownGames().map(async (id) => ({ id, view: await glance(id, Object.values(tokensOf(id).get() ?? {})[0]) })),
  );
  return found
    .flatMap((game) => (game.status === "fulfilled" ? game.value : []))
    .sort((a, b) => Number(!!b.view.question) - Number(!!a.view.question));
}

/** A guest's home page: the games to which this browser has been invited, or its children if there are none. */
export function Visits({ children }: { children: ComponentChildren }) {
  const { value: games } = useLoaded(visits);
  if (!games?.length) return games ? children : null;
  return (
    <>
      <h2>Your games</h2>
      <ul class="games">
        {games.map(({ id, view: { title, seat, scene, result, question } }) => (
          <li key={id} class="paper">
            <a href={`#/game/${id}`}>
              <strong>{title}</strong>
              <span>{seat ? `You play ${capital(seat)}` : "You are watching"}</span>
              <span class="kind">
                {result?.text ?? `Turn ${scene.turn.number}, ${question ? "your move" : "waiting"}`}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
