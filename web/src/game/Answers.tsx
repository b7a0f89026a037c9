import type { Choice, Question } from "../api/types";
import type { Choosing } from "./choosing";

interface Props {
  question: Question;
  choosing: Choosing;
  act(actions: string[]): void;
}

/** The answers that are buttons. While a choice is armed, or one of several must be picked, there are only those. */
export function Answers({ question, choosing, act }: Props) {
  const pending = choosing.several ?? (choosing.armed && [choosing.armed]);
  const onlyButtons = choosing.buttons.length === question.choices.length;
  const button = (choice: Choice, look: string) => (
    <button
      key={choice.action}
      type="button"
      class={`button answer ${look}`}
      data-action={choice.action}
      onPointerEnter={() => choosing.offer(choice)}
      onPointerLeave={() => choosing.offer(undefined)}
      onFocus={() => choosing.offer(choice)}
      onClick={() => act([choice.action])}
    >
      {choice.card ? `Play ${choice.label}` : choice.label}
      {choice.hint && <small>{choice.hint}</small>}
    </button>
  );
  if (pending) {
    return (
      <div class="answers chooser">
        {pending.map((choice) => button(choice, "primary"))}
        <button type="button" class="button" onClick={choosing.cancel}>
          Cancel
        </button>
      </div>
    );
  }
  return (
    <div class="answers">
      {question.shortcuts?.map(({ label, actions }) => (
        <button key={label} type="button" class="button answer shortcut primary" onClick={() => act(actions)}>
          {label}
        </button>
      ))}
      {choosing.buttons.map((choice) =>
        button(choice, choice.look === "done" ? "done" : onlyButtons && choice.look !== "minor" ? "primary" : ""),
      )}
    </div>
  );
}
