import type { Figures, LabReport } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { keyInWords } from "./labels";
import { colourOf, exact, gameCount, levelsOf, part, points, shareOf, span, winsOf } from "./words";

/** Who wins, as one bar with each side at its own end. */
export function Balance({ figures, caption }: { figures: Figures; caption?: string | undefined }) {
  const [first, second] = figures.sides;
  const rest = [
    { name: "Drawn", games: figures.draws, interval: figures.draw_interval },
    { name: "Unfinished", games: figures.unfinished, interval: figures.unfinished_interval },
  ];
  return (
    <div class="lab-balance">
      {caption && <h3>{caption}</h3>}
      <div class="lab-rivals">
        {figures.sides.map(({ id, name }) => (
          <p key={id} class={colourOf(figures, id)}>
            <span>
              <SideMark livery={liveryOf(figures.sides, id)} /> {name}
            </span>
            <strong>{exact(winsOf(figures, id))}</strong>
            <span class="kind">{span(figures.interval[id] ?? [0, 1])}</span>
          </p>
        ))}
      </div>
      <div class="lab-tug" aria-hidden="true">
        {[first, second].map(({ id }) => (
          <span key={id} class={colourOf(figures, id)} style={{ width: part(winsOf(figures, id)) }} />
        ))}
      </div>
      <p class="kind">
        {[
          `${gameCount(figures.games)} at ${levelsOf(figures)}`,
          ...rest.map(({ name, games, interval }) =>
            games ? `${name} ${exact(shareOf(figures, games))} (${span(interval)})` : `None ${name.toLowerCase()}`,
          ),
        ].join(" · ")}
      </p>
    </div>
  );
}

/** A share and its interval, on a line from none to all. */
function Whisker({ figures, side, second }: { figures: Figures; side: string; second?: boolean }) {
  const [low, high] = figures.interval[side] ?? [0, 1];
  return (
    <span class={second ? "lab-whisker lab-second" : "lab-whisker"}>
      <i style={{ left: part(low), width: part(high - low) }} />
      <b style={{ left: part(winsOf(figures, side)) }} />
    </span>
  );
}

/** Both sides' wins in each setting of a sweep. */
export function Sweep({ report, settings }: { report: LabReport; settings: readonly Figures[] }) {
  const [first, second] = report.sides;
  const drawn = settings.some((setting) => setting.draws + setting.unfinished > 0);
  return (
    <section class="paper lab-wide">
      <h2>Each setting</h2>
      <p class="kind">
        {drawn ? "Each side’s" : `${first.name}’s`} share of the wins, with its 95% interval. ● is {levelsOf(report)}
        {report.check && `, and ◇ is ${levelsOf(report.check)}`}.
      </p>
      <table class="lab-sweep">
        <thead>
          <tr>
            <th scope="col">{report.values?.map(({ key }) => keyInWords(key, report)).join(", ")}</th>
            <th scope="col" class="lab-plot">
              <span class="lab-axis">
                <span>0</span>
                <span>50%</span>
                <span>100%</span>
              </span>
            </th>
            {report.sides.map(({ id, name }) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
            {report.against && <th scope="col">Change for {first.name}</th>}
          </tr>
        </thead>
        <tbody>
          {settings.map((setting) => {
            const fairest = setting.label === report.label;
            const difference = setting.difference?.[first.id];
            return (
              <tr key={setting.label} class={fairest ? "lab-fairest" : ""}>
                <th scope="row">
                  {setting.values?.map(({ value }) => value).join(", ")} {fairest && <em>nearest to even</em>}
                </th>
                <td class="lab-plot">
                  {(drawn ? [first, second] : [first]).map(({ id }) => (
                    <div key={id} class={colourOf(report, id)}>
                      <Whisker figures={setting} side={id} />
                      {setting.check && <Whisker figures={setting.check} side={id} second />}
                    </div>
                  ))}
                </td>
                {report.sides.map(({ id }) => (
                  <td key={id}>
                    {exact(winsOf(setting, id))}
                    {setting.check && <small>◇ {exact(winsOf(setting.check, id))}</small>}
                  </td>
                ))}
                {difference && <td>{points(difference)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
