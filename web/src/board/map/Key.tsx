import type { Board, Map as Campaign, Space } from "../../api/types";
import { Route } from "./Ground";
import { Sign } from "./Sign";

const spaces = { plain: "Open space", city: "Walled city", capital: "Capital" };
const links = { road: "Road", pass: "Mountain pass", alps: "Alpine pass", strait: "Strait", sea: "Sea lane" };

/** The signs that a map uses. */
export function MapKey({ board, map }: { board: Board; map: Campaign }) {
  const sign = (space: Partial<Space>, tile?: string, side?: string) => (
    <Sign
      board={board}
      place={{ x: 0, y: 0, seaward: { x: 1, y: 0 }, space: { name: "", lon: 0, lat: 0, kind: "plain", ...space } }}
      tiles={tile ? [{ id: tile, kind: tile, at: "", side }] : []}
      scale={1}
    />
  );
  const kindOf = (icon: string) => Object.keys(board.legend).find((kind) => board.legend[kind]?.icon === icon);
  const [control, tribe] = [kindOf("control"), kindOf("tribe")];
  const entries = [
    ...Object.entries(spaces).map(
      ([kind, name]) => map.spaces.some((space) => space.kind === kind) && { name, picture: sign({ kind }) },
    ),
    map.spaces.some(({ port }) => port) && { name: "Port", picture: sign({ port: true }) },
    !!tribe && { name: "Tribe", picture: sign({}, tribe) },
    ...board.sides.map(({ id, name }) => !!control && { name: `Held by ${name}`, picture: sign({}, control, id) }),
    ...Object.entries(links).map(([kind, name]) => {
      const link = map.links.find((link) => link.kind === kind);
      return !!link && { name, picture: <Route way={{ link, path: "M-38 0H38", middle: { x: 0, y: 0 } }} scale={1} /> };
    }),
  ];
  return (
    <ul class="map-key">
      {entries.map(
        (entry) =>
          entry && (
            <li key={entry.name}>
              <svg viewBox="-40 -26 80 52" aria-hidden="true">
                {entry.picture}
              </svg>
              {entry.name}
            </li>
          ),
      )}
    </ul>
  );
}
