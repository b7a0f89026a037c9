import type { Board, Choice, Question } from "../api/types";
import { CardFace } from "./CardFace";
import type { Choosing } from "./choosing";

interface Props {
  board: Board;
  question: Question;
  choosing: Choosing;
  act(actions: string[]): void;
}

/** The answers that are buttons. While a choice is armed, or one of several must be picked, there are only those. */
export function Answers({ board, question, choosing, act }: Props) {
  const pending = choosing.several ?? (choosing.armed && [choosing.armed]);
  const buttons = choosing.buttons.filter((choice) => !choice.dial);
  const onlyButtons = choosing.buttons.length === question.choices.length;
  const cardOf = (choice: Choice | undefined) => board.cards?.[choice?.card ?? ""];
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
      {cardOf(choice)?.name === choice.label ? `Play ${choice.label}` : choice.label}
      {choice.hint && <small>{choice.hint}</small>}
    </button>
  );
  if (pending) {
    const card = cardOf(choosing.several?.[0]);
    const chooser = (
      <div class="answers chooser">
        {pending.map((choice) => button(choice, choosing.several && choice.look === "minor" ? "" : "primary"))}
        <button type="button" class="button" onClick={choosing.cancel}>
          Cancel
        </button>
      </div>
    );
    if (!card && pending.length <= 2) return chooser;
    return (
      <section class="uses" aria-label={card ? `The uses of ${card.name}` : "Choose one"}>
        {card && <CardFace board={board} card={card} />}
        {chooser}
      </section>
    );
  }
  return (
    <div class="answers">
      {question.shortcuts?.map(({ label, actions }) => (
        <button key={label} type="button" class="button answer shortcut primary" onClick={() => act(actions)}>
          {label}
        </button>
      ))}
      {buttons.map((choice) =>
        button(choice, choice.look === "done" ? "done" : onlyButtons && choice.look !== "minor" ? "primary" : ""),
      )}
    </div>
  );
}
