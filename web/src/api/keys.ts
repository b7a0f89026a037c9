// The host key, and what this browser remembers of each game.
import { stored } from "./storage";
import type { Created } from "./types";

const key = stored<string>("key");

export const hostKey = () => key.get();

/** Takes the host key out of a link's "#key=", so that it is not left in the address bar. */
export function adoptKey() {
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!given) return;
  key.set(given);
  history.replaceState(null, "", "#/");
}

export const tokensOf = (game: string) => stored<Created["tokens"]>(`tokens.${game}`);

/** How many of the game's events have been played back here. */
export const progressOf = (game: string) => stored<number>(`progress.${game}`);
