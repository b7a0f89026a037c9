import type { Combat } from "../api/types";
import { ahead, bearing, between, boxAround, centre, distance, translate } from "../board/geometry";
import { Clash } from "../board/table/Markings";
import type { Places } from "./handling/places";

/** The combats that are about to be fought: who is set against whom, and a ring that shows the odds. */
export function Combats({ combats, places }: { combats: readonly Combat[]; places: Places }) {
  const at = (id: string) => places.pointOf(places.find(id));
  return (
    <g class="combats">
      {combats.map(({ attackers, defenders, odds }) => {
        const pairs = attackers.flatMap((a) => defenders.map((d) => [at(a), at(d)] as const));
        const meetings = pairs.map(([a, d]) => between(a, d, 0.5));
        const middle = centre(boxAround(meetings, 0));
        let turned = 0;
        return (
          <g key={attackers[0]} class="combat">
            {[...attackers, ...defenders].map((id) => {
              const from = ahead(at(id), bearing(at(id), middle), Math.min(26, distance(at(id), middle)));
              return <path key={id} class="combat-tie" d={`M${from.x} ${from.y}L${middle.x} ${middle.y}`} />;
            })}
            <g transform={`${translate(middle)} scale(.8)`}>
              <g transform="rotate(-90)">
                <circle class="combat-disc" r="21" />
                {odds?.outcomes
                  .toSorted((a, b) => b.worth - a.worth)
                  .map(({ name, chance, worth }) => {
                    turned += chance;
                    return (
                      <circle
                        key={name}
                        class={`combat-odds worth${worth}`}
                        r="15.5"
                        pathLength={1}
                        stroke-dasharray={`0 ${Math.max(0, turned - chance)} ${chance} 1`}
                      />
                    );
                  })}
              </g>
              <Clash at={{ x: 0, y: 0 }} />
            </g>
          </g>
        );
      })}
    </g>
  );
}
