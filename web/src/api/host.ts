// What the holder of the host key can do.
import { json, request } from "./http";
import { hostKey, progressOf, tokensOf } from "./keys";
import type { Catalog, Created, GameSummary, NewGame } from "./types";

async function join(path: string, body: object): Promise<Created> {
  const created = await json<Created>(path, { token: hostKey(), body });
  tokensOf(created.id).set(created.tokens);
  return created;
}

export const catalog = () => json<Catalog>("scenarios", { token: hostKey() });
export const games = () => json<GameSummary[]>("games", { token: hostKey() });
export const importGame = (file: File) => join("games/import", file);

export async function createGame(game: NewGame): Promise<Created> {
  const created = await join("games", game);
  progressOf(created.id).set(0);
  return created;
}

export async function deleteGame(id: string) {
  await request(`games/${id}`, { token: hostKey(), method: "DELETE" });
  tokensOf(id).clear();
  progressOf(id).clear();
}
