// What the lab's form holds, and the study that it asks for.
import { stored } from "../api/storage";
import type { NewStudy, Subject } from "../api/types";

export interface Question {
  kind: "fair" | "sweep" | "compare";
  /** A scenario's id, or "" for the file. */
  scenario: string;
  /** It has a draft's key if it came from the editor. */
  file?: { name: string; source: string; draft?: string };
  options: Record<string, string>;
  /** New values for its numbers, by path. */
  numbers: Record<string, string>;
  /** Any other changes, as KEY=VALUE on each line. */
  changes: string;
  /** The option that a sweep varies, or "" for the path. */
  option: string;
  path: string;
  /** The path is typed, and not chosen. */
  typing: boolean;
  values: string;
  /** What a comparison is with: an id, or "" for the scenario without its changes. */
  against: string;
  players: [string, string];
  swap: boolean;
  /** The second level, or "". */
  check: string;
  games: number;
  /** The most that the second level plays. */
  checkGames: number;
  seed: number;
}

/** What belongs to one scenario, and is dropped with it. */
export const unchanged = {
  options: {},
  numbers: {},
  changes: "",
  option: "",
  path: "",
  typing: false,
  values: "",
  against: "",
};

const standard: Question = {
  ...unchanged,
  kind: "fair",
  scenario: "",
  players: ["normal", "normal"],
  swap: false,
  check: "",
  games: 1000,
  checkGames: 200,
  seed: 1,
};

const kept = stored<Question>("lab");
export const lastQuestion = (): Question => ({ ...standard, ...kept.get() });
export const keepQuestion = kept.set;

/** Opens the lab on a saved scenario or on a text, and takes a first look at it. */
export function testInLab(subject: Pick<Question, "scenario" | "file">) {
  kept.set({ ...standard, ...subject });
  location.assign("#/lab//go");
}

/** How long a first look plays, in seconds. */
export const firstLook = 10;

/** A range as people write it, such as 4-8 or 4 to 8, in the form that a sweep takes. */
const ranged = (values: string) => values.replace(/(?<=^|,)\s*(-?\d+)\s*(?:-|–|to)\s*(-?\d+)\s*(?=,|$)/g, "$1..$2");

export function studyOf(q: Question): NewStudy {
  const plain: Subject = q.scenario ? { scenario: q.scenario } : { source: q.file?.source };
  const typed = q.changes
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const [key = "", ...value] = line.split("=");
      return [key.trim(), value.join("=").trim()];
    });
  return {
    ...plain,
    options: { ...q.options, ...q.numbers, ...Object.fromEntries(typed) },
    vary: q.kind === "sweep" ? [q.option || `${q.path}=${ranged(q.values)}`] : undefined,
    against: q.kind !== "compare" ? undefined : q.against ? { scenario: q.against } : plain,
    players: q.players,
    swap: q.swap && q.players[0] !== q.players[1],
    check: q.check ? [q.check, q.check] : undefined,
    check_games: q.check ? q.checkGames : undefined,
    games: q.games,
    seed: q.seed,
  };
}
