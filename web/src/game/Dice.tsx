import type { Die, Modifier } from "../api/types";
import { Picture } from "../art/drawing";
import { faces } from "../art/index";
import { RuleLink } from "../rules/RuleLink";
import { capital } from "../ui/words";

export function Dice({ dice }: { dice: readonly Die[] }) {
  return (
    <span class="dice">
      {dice.map(({ face, effect, again, numeral }, i) => {
        const label = [face, effect === face ? undefined : effect, again && "thrown again"].filter(Boolean).join(", ");
        const drawing = numeral ? undefined : faces[face];
        return (
          <span
            key={i}
            class={`die face-${face} effect-${effect ?? "none"} ${again ? "again" : ""} ${/^\d+$/.test(face) ? "numbered" : ""}`}
            role="img"
            aria-label={label}
            title={label}
          >
            {drawing ? <Picture drawing={drawing} /> : face}
          </span>
        );
      })}
    </span>
  );
}

export function Modifiers({ modifiers }: { modifiers: readonly Modifier[] | undefined }) {
  if (!modifiers?.length) return null;
  return (
    <ul class="modifiers">
      {modifiers.map(({ name, effect, rule }, i) => (
        <li key={i}>
          {capital(name)}: <b>{effect}</b> <RuleLink id={rule} />
        </li>
      ))}
    </ul>
  );
}
