import { useContext, useMemo } from "preact/hooks";
import type { Board, Tile } from "../../api/types";
import { liveryOf } from "../../art/livery";
import { type Box, type Point, scatter, translate, within } from "../geometry";
import { Mat } from "../Mat";
import { Pixel, Sight } from "../Viewport";
import { area, contour, hexPath } from "./shape";
import { Terrain } from "./Terrain";

interface Hex extends Point {
  name: string;
  level: number;
}

export interface Layout {
  cells: readonly Hex[];
  points: ReadonlyMap<string, Point>;
  bounds: Box;
  dividers: readonly number[];
  sections: readonly string[];
  turned: boolean;
  /** There may be thousands of hexes, and one feature may cover dozens. */
  vast: boolean;
}

interface Props {
  layout: Layout;
  tiles: readonly Tile[];
  board: Board;
}

function tuft(p: Point, salt: number): string {
  const [x, y] = [p.x + scatter(p, salt) * 56 - 28, p.y + scatter(p, salt + 1) * 50 - 22];
  return `M${x.toFixed(0)} ${y.toFixed(0)}l-3 -4m5 4v-6m2 6l3 -4`;
}

/** Hexes in square patches. A browser skips a path that is out of view, but must trace all of one that is partly in it. */
function patches(cells: readonly Hex[]): Hex[][] {
  const found = new Map<string, Hex[]>();
  for (const cell of cells) {
    const key = `${Math.floor(cell.x / 700)} ${Math.floor(cell.y / 700)}`;
    if (!found.get(key)?.push(cell)) found.set(key, [cell]);
  }
  return [...found.values()];
}

/** The field, its terrain and its grid. Plain hexes share a few paths, so a large board stays cheap. */
export function Ground({ layout, tiles, board }: Props) {
  const [under, over] = useMemo(() => [<Field key="field" {...layout} />, <Grid key="grid" {...layout} />], [layout]);
  const draw = (tile: Tile) => (
    <g
      key={tile.id}
      class={tile.side ? liveryOf(board.sides, tile.side).colour : undefined}
      transform={translate(layout.points.get(tile.at) ?? { x: 0, y: 0 })}
    >
      <Terrain legend={board.legend[tile.kind]} edges={tile.edges} turned={layout.turned} vast={layout.vast} />
    </g>
  );
  return (
    <g class={layout.vast ? "ground vast" : "ground"}>
      {under}
      {tiles.filter((tile) => !tile.edges).map(draw)}
      {over}
      {tiles.filter((tile) => tile.edges).map(draw)}
      <Names {...layout} />
    </g>
  );
}

function Field({ cells, bounds }: Layout) {
  const parts = patches(cells);
  const shaded = (part: Hex[], shade: number) =>
    part.map((p) => (Math.floor(scatter(p, 0) * 3) === shade ? hexPath(p) : "")).join("");
  return (
    <>
      <Mat bounds={bounds} />
      <path class="field-0" d={area(cells)} />
      {parts.map((part, i) => (
        <g key={i}>
          <path class="field-1" d={shaded(part, 1)} />
          <path class="field-2" d={shaded(part, 2)} />
          <path class="grass" d={part.map((p) => tuft(p, 1) + (scatter(p, 5) > 0.5 ? tuft(p, 3) : "")).join("")} />
        </g>
      ))}
      <Heights cells={cells} />
    </>
  );
}

/** Each level is a little browner than the one that it stands on, and is lit from the top left. */
function Heights({ cells }: { cells: readonly Hex[] }) {
  const levels = [...new Set(cells.map(({ level }) => level))].sort((a, b) => a - b).slice(1);
  return (
    <>
      {levels.map((level) => {
        const d = contour(cells.filter((cell) => cell.level >= level));
        return (
          <g key={level}>
            <path class="slope" d={d} transform="translate(3 5)" />
            <path class="crest" d={d} transform="translate(-2 -3)" />
            <path class="height" d={d} />
          </g>
        );
      })}
    </>
  );
}

function Grid({ cells, bounds, dividers, sections }: Layout) {
  const stops = [bounds.x, ...dividers, bounds.x + bounds.width];
  return (
    <>
      {patches(cells).map((part, i) => (
        <path key={i} class="grid" d={part.map((p) => hexPath(p)).join("")} />
      ))}
      <path class="divider" d={dividers.map((x) => `M${x} ${bounds.y + 10}v${bounds.height - 20}`).join("")} />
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

/** The names of the hexes, each with its height. A vast board has only those in sight, and none too small to read. */
function Names({ cells, vast }: Layout) {
  const [sight, pixel] = [useContext(Sight), useContext(Pixel)];
  const named = vast ? cells.filter((cell) => sight && pixel < 1.9 && within(sight, cell)) : cells;
  return (
    <g class="cell-names">
      {named.map(({ name, level, x, y }) => (
        <text key={name} x={x} y={y + (vast ? 27 : 42)}>
          {level ? `${name} ▴${level}` : name}
        </text>
      ))}
    </g>
  );
}

/** The ground in a few flat shapes, for the minimap. */
export function Outline({ layout: { cells, points }, tiles, board }: Props) {
  const icons = new Set(tiles.map((tile) => board.legend[tile.kind]?.icon));
  const under = (icon: string | undefined) =>
    tiles.flatMap((tile) => (board.legend[tile.kind]?.icon === icon && points.get(tile.at)) || []);
  return (
    <>
      <path class="field-0" d={area(cells)} />
      <Heights cells={cells} />
      {[...icons].map((icon) => (
        <path key={icon} class={`feature feature-${icon}`} d={area(under(icon))} />
      ))}
    </>
  );
}
