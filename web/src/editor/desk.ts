// What every form of the editor shares.
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Edit, EditorTool, Flaw } from "../api/types";
import { fold } from "./schema";

/** Troop types' names, by their codes. */
export type Troops = ReadonlyMap<string, string>;

export const Desk = createContext({
  mistakes: [] as readonly Flaw[],
  troops: new Map() as Troops,
  /** How the designer has left the folds and the choice of side. */
  kept: new Map<string, unknown>(),
  edit: (_: readonly Edit[]): unknown => undefined,
});

/** A code stays beside its name, since the text and the mistakes use it. Each side may have its own name for one. */
export function troopsOf(tools: readonly EditorTool[]): Troops {
  const names = new Map<string, Set<string>>();
  for (const { figures, legend } of tools) {
    const code = figures?.path.at(-1);
    if (code && !/^\d+$/.test(code)) names.set(code, (names.get(code) ?? new Set<string>()).add(legend.name));
  }
  return new Map(
    [...names].map(([code, all]) => {
      const name = [...all].join(" or ");
      return [code, fold(name) === fold(code) ? name : `${name} (${code})`];
    }),
  );
}

/** State that outlasts a visit to another tab. */
export function useKept<T>(key: string, first: T): [T, (value: T) => void] {
  const { kept } = useContext(Desk);
  const [value, setValue] = useState((kept.get(key) as T | undefined) ?? first);
  return [
    value,
    (next) => {
      kept.set(key, next);
      setValue(next);
    },
  ];
}
