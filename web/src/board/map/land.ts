// The land as a fine grid, on which provinces grow outward from their spaces.
import type { Point } from "../geometry";
import { peaks, project, shores, world } from "./geography";

const pitch = 7;
const [columns, rows] = [Math.ceil(world.width / pitch), Math.ceil(world.height / pitch)];
const cellOf = ({ x, y }: Point) => Math.floor((y - world.y) / pitch) * columns + Math.floor((x - world.x) / pitch);

let toil: Uint8Array | undefined;

/** What each cell costs to cross. The sea is 0. */
function ground(): Uint8Array {
  if (toil) return toil;
  toil = new Uint8Array(columns * rows);
  const crossings = Array.from({ length: rows }, (): number[] => []);
  const inCells = (p: Point) => ({ x: (p.x - world.x) / pitch - 0.5, y: (p.y - world.y) / pitch - 0.5 });
  for (const ring of shores.map((shore) => shore.map(inCells))) {
    for (const [i, a] of ring.entries()) {
      const b = ring.at(i - 1) ?? a;
      for (let row = Math.ceil(Math.min(a.y, b.y)); row < Math.max(a.y, b.y); row++) {
        crossings[row]?.push(Math.ceil(a.x + ((b.x - a.x) * (row - a.y)) / (b.y - a.y)));
      }
    }
  }
  for (const [row, xs] of crossings.entries()) {
    xs.sort((a, b) => a - b);
    for (let i = 0; i < xs.length; i += 2) {
      // Uneven going makes borders wander, as real ones do.
      for (let x = xs[i] ?? 0; x < (xs[i + 1] ?? 0); x++) {
        toil[row * columns + x] = 4.5 + 1.6 * Math.sin(x / 3 + Math.sin(row / 4) * 2) * Math.cos(row / 3.5);
      }
    }
  }
  for (const peak of peaks.filter(({ high }) => high)) {
    for (let i = 0; i < 25; i++) {
      const cell = cellOf(peak) + (Math.floor(i / 5) - 2) * columns + (i % 5) - 2;
      if (toil[cell]) toil[cell] = 22;
    }
  }
  // The strait of Messana is narrower than a cell.
  for (let lat = 3790; lat < 3830; lat += 2) {
    const cell = cellOf(project(1557 + (lat - 3810) * 0.6, lat));
    toil.fill(0, cell, cell + 2);
  }
  return toil;
}

export const isLand = (point: Point) => !!ground()[cellOf(point)];

export interface Territories {
  /** The territory that a point lies in. */
  at(point: Point): string | undefined;
  /** Each territory's outline, as an SVG path. It laps over the coast, to be clipped there. */
  outlines: Map<string, string>;
}

/** Gives each piece of land to the seed that is nearest by land, as far as `reach`. */
export function territories(seeds: readonly { at: Point; name: string }[], reach: number): Territories {
  const names = [undefined, ...new Set(seeds.map(({ name }) => name))];
  const owners = grow(
    seeds.map(({ at, name }) => [cellOf(at), names.indexOf(name)]),
    reach,
  );
  const outlines = new Map([...trace(owners)].map(([owner, path]) => [names[owner] ?? "", path]));
  return { at: (point) => names[owners[cellOf(point)] ?? 0], outlines };
}

function grow(seeds: [cell: number, owner: number][], reach: number): Uint16Array {
  const [cost, owners] = [ground(), new Uint16Array(columns * rows)];
  const straight = [-1, 1, -columns, columns];
  const steps = [...straight, -columns - 1, -columns + 1, columns - 1, columns + 1];
  const due = Array.from({ length: Math.round((reach / pitch) * 8) }, (): typeof seeds => []);
  // A port may stand just off the coast.
  due[0] = seeds.flatMap(([cell, owner]): typeof seeds => [0, ...steps].map((step) => [cell + 2 * step, owner]));
  for (const [time, cells] of due.entries()) {
    for (const [cell, owner] of cells) {
      const here = cost[cell];
      if (!here || owners[cell]) continue;
      owners[cell] = owner;
      for (const [i, step] of steps.entries()) {
        if (!owners[cell + step]) due[time + here * (i < 4 ? 2 : 3)]?.push([cell + step, owner]);
      }
    }
  }
  let shore = due.flat().map(([cell]) => cell);
  shore = [...new Set(shore)].filter((cell) => cost[cell] && owners[cell]);
  for (let lap = 0; lap < 3; lap++) {
    const next: number[] = [];
    for (const cell of shore) {
      for (const step of straight) {
        if (cost[cell + step] !== 0 || owners[cell + step]) continue;
        owners[cell + step] = owners[cell] ?? 0;
        next.push(cell + step);
      }
    }
    shore = next;
  }
  return owners;
}

/** Outlines each owner's cells. Neighbours share their corners, so that smoothing leaves no gap between them. */
function trace(owners: Uint16Array): Map<number, string> {
  const edges = new Map<number, Map<number, number[]>>();
  const joined = new Map<number, number[]>();
  const link = (links: Map<number, number[]>, from: number, to: number) =>
    links.set(from, [...(links.get(from) ?? []), to]);
  for (let cell = 0; cell < owners.length; cell++) {
    const owner = owners[cell];
    if (!owner) continue;
    const edge = (beyond: number, from: number, to: number) => {
      if (owners[cell + beyond] === owner) return;
      edges.set(owner, link(edges.get(owner) ?? new Map(), cell + from, cell + to));
      link(link(joined, cell + from, cell + to), cell + to, cell + from);
    };
    edge(-columns, 0, 1);
    edge(1, 1, columns + 1);
    edge(columns, columns + 1, columns);
    edge(-1, columns, 0);
  }

  let places = new Map([...joined.keys()].map((at) => [at, { x: at % columns, y: Math.floor(at / columns) }]));
  for (let pass = 0; pass < 5; pass++) {
    const old = places;
    const mean = (some: number[], axis: "x" | "y") =>
      some.reduce((sum, at) => sum + (old.get(at)?.[axis] ?? 0), 0) / some.length;
    places = new Map(
      [...joined].map(([at, near]) => [at, { x: mean([at, ...near], "x"), y: mean([at, ...near], "y") }]),
    );
  }

  const paths = new Map<number, string>();
  for (const [owner, links] of edges) {
    let path = "";
    for (const [start, ends] of links) {
      const loop: string[] = [];
      for (let at = ends.pop(); at !== undefined; at = at === start ? undefined : links.get(at)?.pop()) {
        const { x = 0, y = 0 } = places.get(at) ?? {};
        loop.push(`${(world.x + x * pitch).toFixed(1)} ${(world.y + y * pitch).toFixed(1)}`);
      }
      if (loop.length > 0) path += `M${loop.join("L")}Z`;
    }
    paths.set(owner, path);
  }
  return paths;
}
