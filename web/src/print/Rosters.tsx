import type { Board, Roster } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { RuleLink } from "../rules/RuleLink";
import type { Scale } from "./scale";

/** One command's order of battle, with its tick boxes. */
export function RosterTable({ board, roster, scale }: { board: Board; roster: Roster; scale: Scale }) {
  const livery = liveryOf(board.sides, roster.side);
  return (
    <section class={`muster-roll ${livery.colour}`}>
      <h3>
        <SideMark livery={livery} /> {roster.name}
      </h3>
      {roster.facts?.map(({ text, rule }) => (
        <p key={text}>
          {scale.text(text)} <RuleLink id={rule} />
        </p>
      ))}
      <ul>
        {roster.lines.map(({ kind, count = 0, label, note, boxes }, i) => (
          <li key={i} class={kind ? undefined : "counted"}>
            <span>
              {count > 1 && `${count} × `}
              {label} <small>{note}</small>
            </span>
            {boxes?.map((row) => (
              <span key={row.name} class="boxes">
                <small>{row.name}</small>
                {Array.from({ length: row.count }, (_, n) => (
                  <i key={n} />
                ))}
              </span>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** How many pieces of each kind some rosters hold. */
export function kindsOf(rosters: readonly Roster[]): Map<string, number> {
  const kinds = new Map<string, number>();
  for (const { kind, count = 1 } of rosters.flatMap(({ lines }) => lines)) {
    if (kind) kinds.set(kind, (kinds.get(kind) ?? 0) + count);
  }
  return kinds;
}
