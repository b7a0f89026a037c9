import type { ScenarioCard } from "../api/types";

interface Props {
  scenarios: readonly ScenarioCard[];
  /** The host's own, which come first. */
  saved?: readonly ScenarioCard[];
}

/** Scenarios as the options of a list, by rule set. */
export function ScenarioOptions({ scenarios, saved = [] }: Props) {
  const group = (title: string, cards: readonly ScenarioCard[]) =>
    cards.length > 0 && (
      <optgroup key={title} label={title}>
        {cards.map(({ id, head }) => (
          <option key={id} value={id}>
            {head.title}
          </option>
        ))}
      </optgroup>
    );
  return (
    <>
      {group("Your scenarios", saved)}
      {[...new Set(scenarios.map((scenario) => scenario.rules_title))].map((title) =>
        group(
          title,
          scenarios.filter((scenario) => scenario.rules_title === title),
        ),
      )}
    </>
  );
}
