// Which of a game's seats this browser plays, and the links that its host has to give out.
import { useEffect, useState } from "preact/hooks";
import { createGame } from "../api/host";
import { Failure, failureOf, json } from "../api/http";
import { hostKey, tokensOf } from "../api/keys";
import { stored } from "../api/storage";
import type { Created, NewGame, View } from "../api/types";
import { useLoaded } from "../ui/hooks";

type Tokens = Created["tokens"];

const invitationsOf = (game: string) => stored<Tokens>(`invitations.${game}`);
const joiningOf = (game: string) => stored<string>(`joining.${game}`);
/** The game whose invitations have yet to be shown to its host. */
export const uninvited = stored<string>("uninvited");

const changed = "punica-tokens";

/** A game's view without its board or history. */
export const glance = (game: string, token: string | undefined) =>
  json<View>(`games/${game}?since=${Number.MAX_SAFE_INTEGER}`, { token });

export const invitation = (site: string, game: string, token: string) => `${site}#join=${game}.${token}`;

/** Takes the token out of an invitation's "#join=", so that it is not left in the address bar. */
export function adoptInvitation() {
  const [, game, token] = /^#join=(\w+)\.(\w+)/.exec(location.hash) ?? [];
  if (!game || !token) return;
  joiningOf(game).set(token);
  history.replaceState(null, "", `#/game/${game}`);
  dispatchEvent(new Event(changed));
}

/** Every token of a game that this browser has. */
export const heldTokens = (game: string): Tokens => ({ ...tokensOf(game).get(), ...invitationsOf(game).get() });

export const playedHere = (game: string) => Object.keys(tokensOf(game).get() ?? {}).filter((n) => n !== "spectator");

/** Keeps a game's tokens, and plays with those of some sides. */
export function keepTokens(game: string, tokens: Tokens, sides: readonly string[]) {
  const played = Object.entries(tokens).filter(([name]) => name === "spectator" || sides.includes(name));
  invitationsOf(game).set(tokens);
  tokensOf(game).set(Object.fromEntries(played));
  dispatchEvent(new Event(changed));
}

/** The games that this browser has opened with a token. */
export const knownGames = () =>
  Object.keys(localStorage).flatMap((key) => /^punica\.tokens\.(\w+)$/.exec(key)?.[1] ?? []);

/** A game's rematches share its tokens, so one that is replaced is replaced in them too. */
function supersede(old: string | undefined, token: string) {
  for (const place of knownGames().flatMap((game) => [tokensOf(game), invitationsOf(game)])) {
    const held = place.get() ?? {};
    const name = Object.keys(held).find((name) => held[name] === old);
    if (name) place.set({ ...held, [name]: token });
  }
}

/** Replaces the link of a seat or of the spectators, and returns its token under that name. */
export async function replaceLink(game: string, seat: string): Promise<Tokens> {
  const { tokens } = await json<Created>(`games/${game}/tokens?seat=${seat}`, { token: hostKey(), body: {} });
  supersede(heldTokens(game)[seat], tokens[seat] ?? "");
  return tokens;
}

/** Creates a game in which this browser plays one side, or none, and the others are invited. */
export async function createLinked(game: NewGame, own: string): Promise<Created> {
  const created = await createGame(game);
  keepTokens(created.id, created.tokens, [own]);
  uninvited.set(created.id);
  return created;
}

/** Carries a game's tokens over to its rematch, where each opens the other side. */
export function carryTokens(from: string, to: string, sides: readonly string[]) {
  if (tokensOf(to).get()) return;
  swapTokens(from, to, sides);
}

/** Keeps the tokens of one game for another, or for itself, with each under the name of the other side. */
export function swapTokens(from: string, to: string, sides: readonly string[]) {
  const other = (name: string) => (sides.includes(name) && sides.find((side) => side !== name)) || name;
  const swapped = Object.entries(heldTokens(from)).map(([name, token]) => [other(name), token]);
  keepTokens(to, Object.fromEntries(swapped), playedHere(from).map(other));
}

/** This browser has no token that opens a game. For its host, `seat` is the side that someone plays elsewhere. */
export class ShutOut extends Failure {
  constructor(readonly seat?: string) {
    super(
      seat
        ? "It was last played in another browser, yours or a guest’s, and every move is saved. If you play it here, it stops working there."
        : "Open your invitation. If it has stopped working, the host has replaced it or handed the seat to the computer: ask for a new one.",
      410,
    );
  }
}

/** Has the host take a seat from whichever browser has it or, with no seat, only watch. */
export async function openHere(game: string, seat?: string) {
  tokensOf(game).set(seat ? await replaceLink(game, seat) : {});
  dispatchEvent(new Event(changed));
}

async function join(game: string, token: string) {
  const { seat } = await glance(game, token).catch((error) => {
    if (failureOf(error).status !== 0) joiningOf(game).clear();
    throw failureOf(error).unauthorized ? new ShutOut() : error;
  });
  joiningOf(game).clear();
  supersede(heldTokens(game)[seat || "spectator"], token);
  // A player who opens the spectators' link keeps their seat.
  tokensOf(game).set(seat ? { [seat]: token } : { ...tokensOf(game).get(), spectator: token });
}

async function findTokens(game: string, refused: boolean): Promise<Tokens> {
  const joining = joiningOf(game).get();
  if (joining) await join(game, joining);
  const [kept, key] = [tokensOf(game).get(), hostKey()];
  if (kept && (joining || !refused)) return { ...(key && { spectator: key }), ...kept };
  if (!key) throw new ShutOut();
  // A new token shuts its last holder out, so the host is never given one unasked.
  const { players } = await glance(game, key);
  const people = Object.keys(players).filter((side) => players[side] === "human");
  if (people.length === 1 && !invitationsOf(game).get()) throw new ShutOut(people[0]);
  tokensOf(game).clear();
  return { spectator: key };
}

/** The tokens with which this browser opens a game. `refused` says that the server turned one down. */
export function useTokens(game: string) {
  const [{ round, refusals }, setState] = useState({ round: 0, refusals: 0 });
  const [last] = useState<{ value?: Tokens }>({});
  useEffect(() => {
    const again = () => setState((old) => ({ round: old.round + 1, refusals: 0 }));
    addEventListener(changed, again);
    return () => removeEventListener(changed, again);
  }, []);
  const { value, error } = useLoaded(() => findTokens(game, refusals > 0), `${round} ${refusals}`);
  // The game stays on screen while its host changes the links.
  if (value || refusals > 0) last.value = value;
  return { tokens: last.value, error, refused: refusals > 0 ? undefined : () => setState({ round, refusals: 1 }) };
}
