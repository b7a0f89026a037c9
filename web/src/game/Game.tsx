import { useEffect, useRef, useState } from "preact/hooks";
import { openGame } from "../rules/Reference";
import { Door } from "../together/Door";
import { ShutOut, swapTokens, useTokens } from "../together/tokens";
import { Trouble } from "../ui/Trouble";
import { type Seat, useSeat } from "./seat";
import { Table } from "./Table";

/**
 * Finds a game's tokens, and decides whose view is on screen. Between two people's moves that is the
 * spectator's, so nothing secret is in the page, or even fetched, until the next player asks for it.
 */
export function Game({ id }: { id: string }) {
  const [holder, setHolder] = useState<string>();
  const { tokens, error, refused } = useTokens(id);
  useEffect(() => openGame.set(id), [id]);
  if (error instanceof ShutOut) return <Door game={id} error={error} />;
  if (error) return <Trouble error={error} />;
  if (!tokens) return null;

  const people = Object.keys(tokens).filter((name) => name !== "spectator");
  const shared = people.length > 1;
  const name = (shared ? holder : people[0]) ?? "spectator";
  const seated = { id, name, token: tokens[name] ?? "", onPass: shared ? setHolder : undefined, onRefused: refused };
  return <Seated key={id} {...seated} />;
}

interface Props {
  id: string;
  /** The side that the token is kept for. */
  name: string;
  token: string;
  onPass: ((side?: string) => void) | undefined;
  onRefused: (() => void) | undefined;
}

function Seated({ id, name, token, onPass, onRefused }: Props) {
  const seat = useSeat(id, token);
  const renew = seat.failure?.unauthorized ? onRefused : undefined;
  useEffect(() => renew?.(), [renew]);
  // A bid can give the players each other's sides.
  const side = seat.known?.view.seat || name;
  useEffect(() => {
    if (side === name) return;
    onPass?.();
    swapTokens(id, id, [name, side]);
  }, [id, name, side, onPass]);
  // Where nothing is hidden, one table serves both sides, and stays up while the next one's view comes.
  const last = useRef<Seat>(seat);
  if (seat.known || !last.current.known?.board.open) last.current = seat;
  const { known } = last.current;
  if (side !== name) return <div class="table" />;
  if (seat.failure) return renew ? null : <Trouble error={seat.failure} />;
  if (!known) return <div class="table" />;
  return <Table key={known.board.open ? "" : token} seat={last.current} known={known} onPass={onPass} />;
}
