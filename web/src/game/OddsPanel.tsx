import type { Odds } from "../api/types";
import { capital, counted, percent } from "../ui/words";
import { Dice, Modifiers } from "./Dice";

export function OddsPanel({ title, odds, place }: { title: string; odds: Odds; place: string }) {
  const outcomes = odds.outcomes.filter((outcome) => outcome.chance > 0).sort((a, b) => b.worth - a.worth);
  // Where one throw settles a fight, a mean loss says no more than the outcomes do.
  const averaged = odds.rolls.some((roll) => roll.hits || roll.losses >= 1);
  return (
    <aside class={`odds paper ${place}`} aria-label="Odds">
      <h3>{title}</h3>
      <div class="odds-bar" aria-hidden="true">
        {outcomes.map(({ name, chance, worth }) => (
          <span key={name} class={`worth${worth}`} style={{ flexGrow: String(chance * 100) }} />
        ))}
      </div>
      <ul class="outcomes">
        {outcomes.map(({ name, label, chance, worth }) => (
          <li key={name}>
            <i class={`worth${worth}`} />
            {capital(label)}
            <b>{percent(chance)}</b>
          </li>
        ))}
      </ul>
      {odds.rolls.map((roll) => (
        <section key={roll.name}>
          <h4>
            {capital(roll.name)}: {counted(roll.dice, "die", "dice")}
            {averaged && <small>{roll.losses.toFixed(1)} losses on average</small>}
          </h4>
          {roll.hits && (
            <p class="hits">
              Hits on <Dice dice={roll.hits.map((face) => ({ face, numeral: roll.hits?.includes("0") ?? false }))} />
            </p>
          )}
          <Modifiers modifiers={roll.modifiers} />
        </section>
      ))}
      {odds.note && <p class="note">{odds.note}</p>}
    </aside>
  );
}
