import { useState } from "preact/hooks";
import type { Figures, LabArmy, Sample, Toll } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { Meter } from "./Course";
import { colourOf, gameCount } from "./words";

interface Props {
  figures: Figures;
  sample: Sample;
  army: LabArmy;
}

/** A side's losses by kind of troops, each of which opens to its units. */
export function Losses({ figures, sample, army: { id: side, name } }: Props) {
  const [open, setOpen] = useState<string>();
  const cells = (toll: Toll) => (
    <>
      <td>{toll.fielded > 0 && Number(toll.fielded.toFixed(1))}</td>
      <td>{toll.lost.toFixed(2)}</td>
      <td class="lab-spare">{toll.fielded > 0 && `${Math.round(toll.harm * 100)}%`}</td>
      <td>{toll.fielded > 0 && <Meter share={toll.survival} colour={colourOf(figures, side)} />}</td>
    </>
  );
  return (
    <section class="paper lab-losses">
      <h2>
        <SideMark livery={liveryOf(figures.sides, side)} /> {name}’s losses
      </h2>
      <p class="kind">
        Units a game, in the first {gameCount(sample.games)}.{" "}
        <span class="lab-spare">Harm is the share of strength lost.</span>
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Troops</th>
            <th scope="col">Fielded</th>
            <th scope="col">Lost</th>
            <th scope="col" class="lab-spare">
              Harm
            </th>
            <th scope="col">Survive</th>
          </tr>
        </thead>
        {sample.troops
          .filter((troop) => troop.side === side)
          .map((troop) => (
            <tbody key={troop.name}>
              <tr>
                <th scope="row">
                  {troop.units.length > 0 ? (
                    <button
                      type="button"
                      aria-expanded={open === troop.name}
                      onClick={() => setOpen(open === troop.name ? undefined : troop.name)}
                    >
                      {troop.name}
                    </button>
                  ) : (
                    troop.name
                  )}
                </th>
                {cells(troop)}
              </tr>
              {open === troop.name &&
                troop.units.map((unit, i) => (
                  <tr key={i} class="lab-unit">
                    <th scope="row">{unit.name}</th>
                    {cells(unit)}
                  </tr>
                ))}
            </tbody>
          ))}
      </table>
    </section>
  );
}
