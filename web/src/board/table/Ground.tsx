import { useId, useMemo } from "preact/hooks";
import type { Board, Tile } from "../../api/types";
import { oval } from "../../art/drawing";
import { liveryOf } from "../../art/livery";
import { type Box, scatter, translate } from "../geometry";
import { Mat } from "../Mat";
import { type Area, areaOf, middleOf, strewn } from "./areas";
import { corners, type Measure } from "./measure";
import { layer, ripples, Terrain } from "./Terrain";

interface Props {
  board: Board;
  measure: Measure;
  bounds: Box;
  turned: boolean;
  tiles: readonly Tile[];
}

export const layered = (board: Board, tiles: readonly Tile[]) =>
  tiles.toSorted((a, b) => layer(board.legend[a.kind]) - layer(board.legend[b.kind]));

/** The table on its mat, with its terrain and the name of each side at its edge. */
export function Ground({ board, measure, bounds, turned, tiles }: Props) {
  const clip = useId();
  const { field } = measure;
  const sea = board.table?.ground === "sea";
  const cloth = useMemo(() => <Cloth field={field} sea={sea} />, [field, sea]);
  return (
    <g class={sea ? "ground measured at-sea" : "ground measured"}>
      <Mat bounds={bounds} />
      <clipPath id={clip}>
        <rect {...field} />
      </clipPath>
      <g clip-path={`url(#${clip})`}>
        {cloth}
        {layered(board, tiles).map((tile) => (
          <g key={tile.id} class={tile.side ? liveryOf(board.sides, tile.side).colour : undefined}>
            <Terrain legend={board.legend[tile.kind]} area={areaOf(tile, measure)} />
            {tile.count && (
              <text class="area-number" transform={translate(middleOf(areaOf(tile, measure)))}>
                {tile.count}
              </text>
            )}
          </g>
        ))}
      </g>
      <rect class="table-edge" {...field} />
      {board.sides.map(({ id, name, edge }) => {
        // A side that has a zone to start in is named on the edge nearest to that.
        const zone = tiles.find((tile) => tile.side === id && board.legend[tile.kind]?.icon === "zone");
        const { x, y } = zone ? middleOf(areaOf(zone, measure)) : { x: 0, y: (edge === "top") === turned ? 1 : -1 };
        const place =
          Math.abs(x) / field.width > Math.abs(y) / field.height
            ? `rotate(${Math.sign(x) * 90}) translate(0 ${-field.width / 2 - 11})`
            : `translate(0 ${Math.sign(y) * (field.height / 2 + 11)})`;
        return (
          edge && (
            <text key={id} class={`edge-name ${liveryOf(board.sides, id).colour}`} transform={place}>
              {name}
            </text>
          )
        );
      })}
    </g>
  );
}

/** Mottled grass or open water, in a few paths however large the table. */
function Cloth({ field, sea }: { field: Box; sea: boolean }) {
  const all: Area = {
    shape: corners({ x: 0, y: 0, angle: 0, width: field.width, depth: field.height }),
    line: [],
    width: 0,
  };
  const patches = strewn(all, 95, 0);
  return (
    <>
      <rect class="cloth" {...field} />
      {[0, 1, 2, 3].map((shade) => (
        <path
          key={shade}
          class={shade % 2 ? "mottle pale" : "mottle"}
          d={patches
            .filter((p) => Math.floor(scatter(p, 5) * 4) === shade)
            .map((p) => oval(p.x, p.y, 50 + scatter(p, 6) * 70, 26 + scatter(p, 7) * 30))
            .join("")}
        />
      ))}
      {sea ? (
        ripples(all, 88, "#c4dfe6a0")
      ) : (
        <path
          class="grass"
          d={strewn(all, 62, 8)
            .map((p) => `M${p.x} ${p.y}l-3 -4m5 4v-6m2 6l3 -4`)
            .join("")}
        />
      )}
    </>
  );
}
