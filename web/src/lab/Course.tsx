// How long games last, and how they end.
import type { Figures } from "../api/types";
import { colourOf, exact, gameCount, part, shareOf } from "./words";

/** The most columns that the plot of lengths has. Beyond that, each takes several turns. */
const columns = 40;

export function Lengths({ figures }: { figures: Figures }) {
  const { counts, median, mean } = figures.length;
  const [shortest, longest] = [counts[0]?.turns ?? 0, counts.at(-1)?.turns ?? 0];
  const step = Math.ceil((longest - shortest + 1) / columns);
  const bins = Array.from({ length: Math.floor((longest - shortest) / step) + 1 }, (_, i) => {
    const from = shortest + i * step;
    const within = counts.filter(({ turns }) => turns >= from && turns < from + step);
    const games = [0, 1, 2].map((winner) => within.reduce((sum, count) => sum + (count.games[winner] ?? 0), 0));
    return { from, games, all: games.reduce((a, b) => a + b) };
  });
  const tallest = Math.max(1, ...bins.map(({ all }) => all));
  const labelled = Math.ceil(bins.length / 10);
  const summary = `Games end in turn ${shortest} to ${longest}. The median is ${median}, and the mean ${mean.toFixed(1)}.`;
  return (
    <section class="paper">
      <h2>Length</h2>
      <p class="kind">{summary}</p>
      <div class="lab-columns" role="img" aria-label={summary}>
        {bins.map(({ from, games, all }, i) => (
          <div key={from} title={`Turn ${from}${step > 1 ? ` to ${from + step - 1}` : ""}: ${gameCount(all)}`}>
            {[...figures.sides.map(({ id }) => id), ""].map((side, n) => (
              <i
                key={side}
                class={`${colourOf(figures, side)} lab-fill-${n}`}
                style={{ height: part((games[n] ?? 0) / tallest) }}
              />
            ))}
            {i % labelled === 0 && <span>{from}</span>}
          </div>
        ))}
      </div>
      <p class="lab-key kind">
        {[...figures.sides, { id: "", name: "" }].map(
          ({ id, name }, n) =>
            bins.some(({ games }) => games[n]) && (
              <span key={id}>
                <i class={`${colourOf(figures, id)} lab-fill-${n}`} /> {name ? `${name} wins` : "No winner"}
              </span>
            ),
        )}
      </p>
    </section>
  );
}

/** A share as a bar with its figure. */
export function Meter({ share, colour = "" }: { share: number; colour?: string }) {
  return (
    <span class={`lab-meter ${colour}`}>
      <span>
        <i style={{ width: part(share) }} />
      </span>
      {exact(share)}
    </span>
  );
}

export function Endings({ figures }: { figures: Figures }) {
  const tracks = [...new Set(figures.sides.flatMap((side) => Object.keys(side.tracks)))];
  return (
    <section class="paper">
      <h2>How games end</h2>
      <table>
        <tbody>
          {figures.endings.map(({ winner, ending, text, games }) => (
            <tr key={`${winner} ${ending}`}>
              <th scope="row">{text}</th>
              <td>
                <Meter share={shareOf(figures, games)} colour={colourOf(figures, winner)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <table>
        <thead>
          <tr>
            <th scope="col">Mean at the end</th>
            {figures.sides.map(({ id, name }) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[undefined, ...tracks].map((track) => (
            <tr key={track}>
              <th scope="row">{track ?? "Units on the board"}</th>
              {figures.sides.map((side) => (
                <td key={side.id}>{(track ? side.tracks[track] : side.left)?.toFixed(1)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
