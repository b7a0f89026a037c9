// Decides which step of a scenario's guide is due.
import { useEffect, useRef } from "preact/hooks";
import type { Event, Guide, GuideStep, Question } from "../api/types";
import { usePreference } from "../ui/hooks";

/** The game as the player finds it. */
export interface Moment {
  version: number;
  /** It is null while the player has nothing to answer. */
  question: Question | null;
  turn: number;
  events: readonly Event[];
  undo: boolean;
  /** The odds of an attack are on screen. */
  weighing: boolean;
}

/** The latest event of the kind that a step waits for. */
export const cueOf = ({ after, by }: GuideStep, events: readonly Event[]) =>
  events.findLast(({ kind, side }) => kind === after && (!by || side === by));

function isDue(step: GuideStep, { question, turn, events, undo }: Moment): boolean {
  if (!question) return false;
  const offered: Record<string, boolean> = {
    move: !!question.handling || question.choices.some(({ look }) => look === "move"),
    attack: question.choices.some(({ odds }) => odds),
    undo,
  };
  return (
    (step.questions?.includes(question.kind) ?? true) &&
    turn >= (step.turn ?? 0) &&
    (!step.offers || !!offered[step.offers]) &&
    (!step.after || !!cueOf(step, events))
  );
}

/** Whether the player has got past a step since the moment at which it was shown. */
function isPast({ until }: GuideStep, shown: Moment, now: Moment): boolean {
  if (until === "phase") return !!now.question && now.question.kind !== shown.question?.kind;
  return now.version !== shown.version || (until === "odds" && now.weighing);
}

/** A player's way through a guide. This browser remembers it for the game. */
export function useSteps(game: string, guide: Guide, now: Moment) {
  const [progress, setProgress] = usePreference(`guide.${game}`, { done: [] as number[], hidden: false });
  const showing = useRef<{ index: number; since: Moment }>(undefined);
  const last = showing.current;
  const lastStep = last && guide.steps[last.index];
  const passed = lastStep && !progress.done.includes(last.index) && isPast(lastStep, last.since, now);
  const done = passed ? [...progress.done, last.index] : progress.done;
  const index = progress.hidden ? -1 : guide.steps.findIndex((step, i) => !done.includes(i) && isDue(step, now));
  useEffect(() => {
    if (passed) setProgress({ ...progress, done });
    if (index >= 0 && index !== last?.index) showing.current = { index, since: now };
  });
  return {
    step: guide.steps[index],
    index,
    done,
    hidden: progress.hidden,
    next: () => setProgress({ ...progress, done: [...done, index] }),
    hide: (hidden: boolean) => setProgress({ done, hidden }),
  };
}
