import { useState } from "preact/hooks";
import type { Choice, Question } from "../api/types";
import { Confirm } from "../ui/Dialog";

/** Wraps `send` so that a choice with a warning is confirmed first. */
export function useWarning(question: Question | null, send: (actions: string[]) => Promise<void>) {
  const [doubt, setDoubt] = useState<{ question: Question; choice: Choice; actions: string[] }>();
  return {
    async act(actions: string[]) {
      const choice = question?.choices.find(({ action, warning }) => warning && action === actions[0]);
      if (question && choice) setDoubt({ question, choice, actions });
      else await send(actions);
    },
    dialog: doubt?.question === question && (
      <Confirm
        title="Are you sure?"
        verb={doubt.choice.label}
        onConfirm={() => void send(doubt.actions)}
        onClose={() => setDoubt(undefined)}
      >
        {doubt.choice.warning}
      </Confirm>
    ),
  };
}
