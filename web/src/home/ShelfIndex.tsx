import type { ScenarioCard } from "../api/types";

/** The year in which a scenario is set, as a negative number BC. One with no year comes first. */
export const yearOf = ({ head }: ScenarioCard) => -Number(/(\d+) BC/.exec(head.date ?? "")?.[1] ?? 9999);

/** A row of buttons, each of which goes to the shelf of one rule set. */
export function ShelfIndex({ scenarios }: { scenarios: readonly ScenarioCard[] }) {
  const titles = scenarios.map(({ rules_title }) => rules_title);
  const visit = (title: string) => document.querySelector(`[data-shelf="${CSS.escape(title)}"]`)?.scrollIntoView();
  return (
    <nav class="shelf-index" aria-label="Rule sets">
      {[...new Set(titles)].map((title) => (
        <button key={title} type="button" class="button" onClick={() => visit(title)}>
          {title} <small>{titles.filter((other) => other === title).length}</small>
        </button>
      ))}
    </nav>
  );
}
