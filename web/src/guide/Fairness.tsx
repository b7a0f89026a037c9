import type { ScenarioCard } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { counted, percent } from "../ui/words";

/** A built-in scenario's measured balance. */
export function Fairness({ scenario: { head, balance } }: { scenario: ScenarioCard }) {
  if (!balance) return null;
  const { level, games, wins, interval, draws = 0, unfinished = 0 } = balance;
  const [first, second] = head.sides.map(({ id, name }, i) => ({
    name,
    livery: liveryOf(head.sides, id),
    won: wins[i] ?? 0,
    range: interval[i]?.join("–"),
  }));
  const rest = [
    draws > 0 && `${percent(draws / games)} were drawn.`,
    unfinished > 0 && `${percent(unfinished / games)} did not finish.`,
  ];
  return (
    <section class="fairness" aria-label="Measured balance">
      <div class="fairness-sides">
        {[first, second].map(
          (side) =>
            side && (
              <p key={side.name} class={side.livery.colour}>
                <SideMark livery={side.livery} /> {side.name} <b>{percent(side.won / games)}</b>
                <small>({side.range}%)</small>
              </p>
            ),
        )}
      </div>
      <div class="fairness-bar" aria-hidden="true">
        <span class={first?.livery.colour} style={{ flexGrow: String(first?.won) }} />
        <span class="undecided" style={{ flexGrow: String(draws + unfinished) }} />
        <span class={second?.livery.colour} style={{ flexGrow: String(second?.won) }} />
      </div>
      <p class="kind">
        Wins in {counted(games, "game")} of the computer against itself at the {level} level, with 95% intervals and the
        options as given. {rest.filter(Boolean).join(" ")} People may fare differently.
      </p>
    </section>
  );
}
