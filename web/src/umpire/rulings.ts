// The umpire's dealings with the server. They go by the host key, whichever seat this browser plays.
import { useEffect, useRef, useState } from "preact/hooks";
import { failureOf, json } from "../api/http";
import { hostKey } from "../api/keys";
import type { Ruling, Umpiring } from "../api/types";

export type Order = Omit<Ruling, "version">;

/** Keeps the umpire's powers up to date while `on`. `seen` changes whenever the game does. */
export function useRulings(game: string, on: boolean, seen: string, fail: (error: unknown) => void) {
  const [powers, setPowers] = useState<Umpiring>();
  /** A ruling that would end the game, and the server's words for it. */
  const [decisive, setDecisive] = useState<{ order: Order; warning: string }>();
  const busy = useRef(false);
  const call = async (body?: Ruling) => {
    const next = await json<Umpiring>(`games/${game}/umpire`, { token: hostKey(), body });
    setPowers((old) => (old && old.version > next.version ? old : next));
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because the game has changed.
  useEffect(() => void (on && call().catch(fail)), [on, seen]);

  /** Reports whether the ruling stands. */
  const rule = async (order: Order) => {
    if (!powers || busy.current) return false;
    busy.current = true;
    try {
      await call({ ...order, version: powers.version });
      return true;
    } catch (error) {
      const { status, message } = failureOf(error);
      if (status === 428) setDecisive({ order: { ...order, decisive: true }, warning: message });
      else fail(error);
      return false;
    } finally {
      busy.current = false;
    }
  };
  return { powers, rule, decisive, drop: () => setDecisive(undefined) };
}
