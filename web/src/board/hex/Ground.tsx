import { useMemo } from "preact/hooks";
import type { Board, Tile } from "../../api/types";
import { liveryOf } from "../../art/livery";
import { type Box, type Point, scatter, translate } from "../geometry";
import { Mat } from "../Mat";
import { hexPath } from "./shape";
import { Terrain } from "./Terrain";

interface Layout {
  points: ReadonlyMap<string, Point>;
  bounds: Box;
  dividers: readonly number[];
  sections: readonly string[];
  turned: boolean;
}

function tuft(p: Point, salt: number): string {
  const [x, y] = [p.x + scatter(p, salt) * 56 - 28, p.y + scatter(p, salt + 1) * 50 - 22];
  return `M${x.toFixed(0)} ${y.toFixed(0)}l-3 -4m5 4v-6m2 6l3 -4`;
}

/** The field, its terrain and its grid. Plain hexes share a few paths, so a large board stays cheap. */
export function Ground({ layout, tiles, board }: { layout: Layout; tiles: readonly Tile[]; board: Board }) {
  const [under, over] = useMemo(() => [<Field key="field" {...layout} />, <Grid key="grid" {...layout} />], [layout]);
  return (
    <g class="ground">
      {under}
      {tiles.map((tile) => (
        <g
          key={tile.id}
          class={tile.side ? liveryOf(board.sides, tile.side).colour : undefined}
          transform={translate(layout.points.get(tile.at) ?? { x: 0, y: 0 })}
        >
          <Terrain legend={board.legend[tile.kind]} edges={tile.edges} turned={layout.turned} />
        </g>
      ))}
      {over}
    </g>
  );
}

function Field({ points, bounds }: Layout) {
  const centres = [...points.values()];
  return (
    <>
      <Mat bounds={bounds} />
      {[0, 1, 2].map((shade) => (
        <path
          key={shade}
          class={`field-${shade}`}
          d={centres.map((p) => (Math.floor(scatter(p, 0) * 3) === shade ? hexPath(p) : "")).join("")}
        />
      ))}
      <path class="grass" d={centres.map((p) => tuft(p, 1) + (scatter(p, 5) > 0.5 ? tuft(p, 3) : "")).join("")} />
    </>
  );
}

function Grid({ points, bounds, dividers, sections }: Layout) {
  const stops = [bounds.x, ...dividers, bounds.x + bounds.width];
  return (
    <>
      <path class="grid" d={[...points.values()].map((p) => hexPath(p)).join("")} />
      <path class="divider" d={dividers.map((x) => `M${x} ${bounds.y + 10}v${bounds.height - 20}`).join("")} />
      <g class="cell-names">
        {[...points].map(([name, p]) => (
          <text key={name} x={p.x} y={p.y + 42}>
            {name}
          </text>
        ))}
      </g>
      {sections.map((name, i) => (
        <text
          key={name}
          class="section-name"
          x={((stops[i] ?? 0) + (stops[i + 1] ?? 0)) / 2}
          y={bounds.y + bounds.height - 13}
        >
          {name}
        </text>
      ))}
    </>
  );
}
