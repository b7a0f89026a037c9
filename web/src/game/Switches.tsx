import type { Battle, Lens } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Icon } from "../ui/Icon";

interface Props {
  lenses: readonly Lens[];
  lens: Lens | undefined;
  onLens(label: string | undefined): void;
  battle: Battle | undefined;
  /** The map is shown in place of the battle. */
  glancing: boolean;
  onGlance(glancing: boolean): void;
}

/** The other ways to look at the position, in a corner of the board. */
export function Switches({ lenses, lens, onLens, battle, glancing, onGlance }: Props) {
  return (
    <div class="switches">
      {battle && (
        <button type="button" class="glance" aria-pressed={glancing} onClick={() => onGlance(!glancing)}>
          <Icon name={glancing ? "back" : "map"} />
          {glancing ? "Back to the battle" : "Map"}
        </button>
      )}
      {lenses.map(({ label }) => (
        <button
          key={label}
          type="button"
          class="lens"
          aria-pressed={label === lens?.label}
          onClick={() => onLens(label === lens?.label ? undefined : label)}
        >
          <Icon name="eye" />
          {label}
        </button>
      ))}
      {lens && (
        <p class="paper" role="status">
          {lens.caption} <RuleLink id={lens.rule} />
        </p>
      )}
    </div>
  );
}
