import type { Board, Section, Sheet } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { RuleLink } from "../rules/RuleLink";

const figure = /^([-+−]?[\d./]+[%+e]?|all|any)$/;

export function SheetTables({ board, sheet }: { board: Board; sheet: Sheet }) {
  return (
    <div class="sheet">
      {sheet.sections.map((section, i) => {
        const livery = section.side ? liveryOf(board.sides, section.side) : undefined;
        const title = section.title ?? board.sides.find(({ id }) => id === section.side)?.name;
        return (
          <section key={i} class={livery?.colour}>
            {title && (
              <h3>
                {livery && <SideMark livery={livery} />} {title}
              </h3>
            )}
            <Rows section={section} />
          </section>
        );
      })}
    </div>
  );
}

function Rows({ section: { columns, rows } }: { section: Section }) {
  if (!columns?.length) {
    return (
      <ul>
        {rows?.map(({ cells, rule }, i) => (
          <li key={i}>
            {cells.join(" ")} <RuleLink id={rule} />
          </li>
        ))}
      </ul>
    );
  }
  const looks = columns.map((_, i) => (rows?.every(({ cells }) => !cells[i] || figure.test(cells[i])) ? "figure" : ""));
  const ruled = rows?.some(({ rule }) => rule);
  return (
    <table class={columns.length > 4 ? "wide" : undefined}>
      <thead>
        <tr>
          {columns.map((column, i) => (
            <th key={i} class={looks[i]}>
              {column}
            </th>
          ))}
          {ruled && <th class="figure">Rule</th>}
        </tr>
      </thead>
      <tbody>
        {rows?.map(({ cells, rule }, row) => (
          <tr key={row}>
            {columns.map((column, i) => (
              <td key={i} class={looks[i]} data-column={column}>
                {cells[i]}
              </td>
            ))}
            {ruled && (
              <td class="figure">
                <RuleLink id={rule} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
