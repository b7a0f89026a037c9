// The land as a fine grid, on which provinces grow outward from their spaces.
import type { Point } from "../geometry";
import { peaks, project, shores, theatre } from "./geography";

const pitch = 8;
const [columns, rows] = [Math.ceil(theatre.width / pitch), Math.ceil(theatre.height / pitch)];
const cellOf = ({ x, y }: Point) => Math.floor((y - theatre.y) / pitch) * columns + Math.floor((x - theatre.x) / pitch);

let toil: Uint8Array | undefined;

/** What each cell costs to cross. The sea is 0. */
function ground(): Uint8Array {
  if (toil) return toil;
  toil = new Uint8Array(columns * rows);
  const crossings = Array.from({ length: rows }, (): number[] => []);
  const inCells = (p: Point) => ({ x: (p.x - theatre.x) / pitch - 0.5, y: (p.y - theatre.y) / pitch - 0.5 });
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

const straight = [-1, 1, -columns, columns];
const steps = [...straight, -columns - 1, -columns + 1, columns - 1, columns + 1];

function grow(seeds: [cell: number, owner: number][], reach: number): Uint16Array {
  const cost = ground();
  const limit = Math.round((reach / pitch) * 8);
  const owners = new Uint16Array(cost.length);
  const times = new Uint16Array(cost.length).fill(limit);
  const due = Array.from({ length: limit }, (): number[] => []);
  const offer = (cell: number, owner: number, time: number) => {
    if (time >= (times[cell] ?? 0)) return;
    times[cell] = time;
    owners[cell] = owner;
    due[time]?.push(cell);
  };
  // A port may stand just off the coast.
  for (const [cell, owner] of seeds)
    for (const step of [0, ...steps]) if (cost[cell + 2 * step]) offer(cell + 2 * step, owner, 0);
  let shore: number[] = [];
  for (const [time, cells] of due.entries()) {
    for (const cell of cells) {
      if (times[cell] !== time) continue;
      for (let i = 0; i < steps.length; i++) {
        const next = cell + (steps[i] ?? 0);
        const here = cost[next];
        if (here) offer(next, owners[cell] ?? 0, time + here * (i < straight.length ? 2 : 3));
        else shore.push(cell);
      }
    }
  }
  for (let lap = 0; lap < 3; lap++) {
    const wet: number[] = [];
    for (const cell of shore) {
      for (const step of straight) {
        if (cost[cell + step] !== 0 || owners[cell + step]) continue;
        owners[cell + step] = owners[cell] ?? 0;
        wet.push(cell + step);
      }
    }
    shore = wet;
  }
  return owners;
}

interface Corner extends Point {
  near: Corner[];
}

/** Outlines each owner's cells. Neighbours share their corners, so that smoothing leaves no gap between them. */
function trace(owners: Uint16Array): Map<number, string> {
  const corners = new Map<number, Corner>();
  const corner = (at: number) => {
    const found = corners.get(at) ?? { x: at % columns, y: Math.floor(at / columns), near: [] };
    corners.set(at, found);
    return found;
  };
  const borders = new Map<number, Map<Corner, Corner[]>>();
  const edge = (owner: number, start: number, end: number) => {
    const [from, to, links] = [corner(start), corner(end), borders.get(owner) ?? new Map<Corner, Corner[]>()];
    borders.set(owner, links.set(from, [to, ...(links.get(from) ?? [])]));
    from.near.push(to);
    to.near.push(from);
  };
  for (let cell = 0; cell < owners.length; cell++) {
    const owner = owners[cell];
    if (!owner) continue;
    if (owners[cell - columns] !== owner) edge(owner, cell, cell + 1);
    if (owners[cell + 1] !== owner) edge(owner, cell + 1, cell + columns + 1);
    if (owners[cell + columns] !== owner) edge(owner, cell + columns + 1, cell + columns);
    if (owners[cell - 1] !== owner) edge(owner, cell + columns, cell);
  }

  for (let pass = 0; pass < 4; pass++) {
    for (const at of corners.values()) {
      for (const other of at.near) {
        at.x += (other.x - at.x) / (at.near.length + 2);
        at.y += (other.y - at.y) / (at.near.length + 2);
      }
    }
  }

  const paths = new Map<number, string>();
  const written = (from: number, cells: number) => Math.round((from + cells * pitch) * 10) / 10;
  for (const [owner, links] of borders) {
    let path = "";
    for (const [start, ends] of links) {
      const loop: string[] = [];
      for (let at = ends.pop(); at; at = at === start ? undefined : links.get(at)?.pop()) {
        loop.push(`${written(theatre.x, at.x)} ${written(theatre.y, at.y)}`);
      }
      if (loop.length > 0) path += `M${loop.join("L")}Z`;
    }
    paths.set(owner, path);
  }
  return paths;
}
