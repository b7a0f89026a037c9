import type { Board, Map as Campaign } from "../../api/types";
import { oval } from "../../art/drawing";
import { distance } from "../geometry";
import { chartOf, type MapSurface } from "./chart";
import { Ground } from "./Ground";
import { Rings, Washes } from "./Rings";
import { cheapest } from "./room";
import { Stacks } from "./Stacks";

export function mapSurface(map: Campaign, board: Board): MapSurface {
  const chart = chartOf(map);
  const places = [...chart.places.values()];
  return {
    chart,
    bounds: chart.bounds,
    // A map of a few great regions can be played whole, even on a phone.
    scales: { touchable: chart.size > 2 ? 0.1 : 0.33, comfortable: 0.6, closest: 2 },
    outline: oval(0, 0, 24 * chart.size),
    point: (cell) => chart.places.get(cell) ?? { x: 0, y: 0 },
    cellAt(point) {
      const nearest = cheapest(places, (place) => distance(place, point));
      if (nearest && distance(nearest, point) < 48 * chart.size) return nearest.space.name;
      const province = chart.provinces.at(point);
      const within = places.filter(({ space }) => province && (space.province ?? space.name) === province);
      return within.length === 1 ? within[0]?.space.name : undefined;
    },
    ground: (tiles) => <Ground board={board} chart={chart} tiles={tiles} />,
    Pieces: Stacks,
    Targets: Rings,
    Overlays: Washes,
  };
}
