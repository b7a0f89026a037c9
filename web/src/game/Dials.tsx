import type { Choice, Dial, Question } from "../api/types";

interface Props {
  question: Question;
  act(actions: string[]): void;
}

/** Whether a question's dials go in the place of the hand, because its other choices need the whole board. */
export const docked = (question: Question | null): boolean =>
  !!question?.dials &&
  !question.sheet &&
  !question.choices.some(({ card }) => card) &&
  (question.dials.length <= 4 || !!question.handling || question.choices.some(({ cell, piece }) => cell || piece));

/** A question's settings as a form. Each click is an answer, and the question comes back with the new values. */
export function Dials({ question, act }: Props) {
  const dials = question.dials ?? [];
  return (
    <div class="dials">
      {[...new Set(dials.map((dial) => dial.group))].map((group) => (
        <section key={group ?? ""}>
          {group && <h3>{group}</h3>}
          {dials
            .filter((dial) => dial.group === group)
            .map((dial) => (
              <Row
                key={dial.name}
                dial={dial}
                others={question.choices.filter((c) => c.dial === dial.name)}
                act={act}
              />
            ))}
        </section>
      ))}
    </div>
  );
}

function Row({ dial, others, act }: { dial: Dial; others: Choice[]; act: Props["act"] }) {
  // The order does not depend on the present value, so the buttons stay put under the pointer.
  const values = [...new Set([dial.value, ...others.map((choice) => choice.label)])]
    .filter(Boolean)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return (
    <div class="dial">
      <p>
        {dial.name} {dial.hint && <small>{dial.hint}</small>}
      </p>
      <fieldset aria-label={dial.name}>
        {values.map((value) => {
          const choice = value === dial.value ? undefined : others.find(({ label }) => label === value);
          return (
            <button
              key={value}
              type="button"
              aria-pressed={!choice}
              title={choice?.hint}
              data-action={choice?.action}
              onClick={() => choice && act([choice.action])}
            >
              {value}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
