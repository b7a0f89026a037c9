import { useEffect, useState } from "preact/hooks";
import { openGame } from "../rules/Reference";
import { useTokens } from "../together/tokens";
import { Trouble } from "../ui/Trouble";
import { useSeat } from "./seat";
import { Table } from "./Table";

/**
 * Finds a game's tokens, and decides whose view is on screen. Between two people's moves that is the
 * spectator's, so nothing secret is in the page, or even fetched, until the next player asks for it.
 */
export function Game({ id }: { id: string }) {
  const [holder, setHolder] = useState<string>();
  const { tokens, error, refused } = useTokens(id);
  useEffect(() => openGame.set(id), [id]);
  if (error) return <Trouble error={error} />;
  if (!tokens) return null;

  const people = Object.keys(tokens).filter((name) => name !== "spectator");
  const shared = people.length > 1;
  const token = tokens[(shared ? holder : people[0]) ?? "spectator"] ?? "";
  return <Seated key={token} id={id} token={token} onPass={shared ? setHolder : undefined} onRefused={refused} />;
}

interface Props {
  id: string;
  token: string;
  onPass: ((side?: string) => void) | undefined;
  onRefused: (() => void) | undefined;
}

function Seated({ id, token, onPass, onRefused }: Props) {
  const seat = useSeat(id, token);
  const renew = seat.failure?.unauthorized ? onRefused : undefined;
  useEffect(() => renew?.(), [renew]);
  if (seat.failure) return renew ? null : <Trouble error={seat.failure} />;
  return seat.known ? <Table seat={seat} known={seat.known} onPass={onPass} /> : <div class="table" />;
}
