// Where everything that never moves is drawn on one map.
import type { Map as Campaign, Link, Space } from "../../api/types";
import { type Box, between, boxAround, distance, type Point } from "../geometry";
import type { Surface } from "../surface";
import { project } from "./geography";
import { isLand, type Territories, territories } from "./land";
import { cheapest } from "./room";

export interface Place extends Point {
  space: Space;
  /** The direction of the open sea, as a point at distance 1. */
  seaward: Point;
}

/** A link, bowed so that a road keeps to the land and a sea lane to the water. */
export interface Way {
  link: Link;
  path: string;
  middle: Point;
}

export interface Chart {
  places: ReadonlyMap<string, Place>;
  ways: readonly Way[];
  provinces: Territories;
  bounds: Box;
  /** How much larger than usual things are drawn, on a map of few spaces. */
  size: number;
}

export interface MapSurface extends Surface {
  chart: Chart;
}

/** The chart under the surface that a map's own components are given. */
export const chartOn = (surface: Surface) => (surface as MapSurface).chart;

/** The least distance between two spaces. Nearer ones are pushed apart. */
const elbowRoom = 86;

/** By their maps as text, so that the home page and the games share them. */
const charts = new Map<string, Chart>();

export function chartOf(map: Campaign): Chart {
  const key = JSON.stringify(map);
  const chart = charts.get(key) ?? draw(map);
  charts.set(key, chart);
  return chart;
}

function draw(map: Campaign): Chart {
  const real = map.spaces.map((space) => ({ ...project(space.lon, space.lat), space }));
  const gaps = real.map((a) => Math.min(700, ...real.map((b) => (a === b ? 700 : distance(a, b)))));
  const gap = gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? elbowRoom;
  const size = Math.max(1, Math.min(2.2, gap / 130));
  const places = spread(real).map((place) => ({
    ...place,
    seaward: place.space.port ? seaward(place) : { x: 0, y: 1 },
  }));
  const byName = new Map(places.map((place) => [place.space.name, place]));
  const seeds = [...places, ...real].map((at) => ({ at, name: at.space.province ?? at.space.name }));
  return {
    places: byName,
    ways: (map.links ?? []).flatMap((link) => {
      const [from, to] = [byName.get(link.from), byName.get(link.to)];
      return from && to ? way(link, from, to) : [];
    }),
    provinces: territories(seeds, 120 + gap * 0.6),
    bounds: boxAround(places, 45 + gap * 0.55, 40 + gap * 0.35),
    size,
  };
}

function spread<T extends Point>(real: readonly T[]): T[] {
  const points = real.map((point) => ({ ...point }));
  const neighbours = points.map((a) => [a, points.filter((b) => a !== b && distance(a, b) < 1.5 * elbowRoom)] as const);
  for (let pass = 0; pass < 16; pass++) {
    for (const [a, near] of neighbours) {
      for (const b of near) {
        const apart = distance(a, b);
        if (apart >= elbowRoom) continue;
        const away = apart === 0 ? { x: a.x + 1, y: a.y } : between(a, b, (apart - elbowRoom) / apart / 4);
        // A town gives way to its neighbour only slowly if that takes it out to sea.
        Object.assign(a, isLand(away) ? away : between(a, away, 0.15));
      }
    }
  }
  return points;
}

function seaward({ x, y }: Point): Point {
  const directions = Array.from({ length: 12 }, (_, i) => ({ x: Math.cos(i * 0.524), y: Math.sin(i * 0.524) }));
  const water = (to: Point) =>
    [20, 30, 45, 60, 90, 140].filter((far) => !isLand({ x: x + to.x * far, y: y + to.y * far }));
  const wet = directions.flatMap((to) => water(to).map(() => to));
  const angle = Math.atan2(
    wet.reduce((sum, to) => sum + to.y, 0),
    wet.reduce((sum, to) => sum + to.x, 0),
  );
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

function way(link: Link, from: Point, to: Point): Way {
  const byLand = link.kind !== "sea" && link.kind !== "strait";
  const control = (bend: number) => ({
    x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
  });
  const along = (by: Point, t: number) => between(between(from, by, t), between(by, to, t), t);
  const fault = (bend: number) =>
    [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].filter((t) => isLand(along(control(bend), t)) !== byLand).length +
    Math.abs(bend) * 5;
  const by = control(cheapest([0.04, 0.18, -0.18, 0.32, -0.32, 0.45, -0.45], fault) ?? 0);
  return { link, path: `M${from.x} ${from.y}Q${by.x} ${by.y} ${to.x} ${to.y}`, middle: along(by, 0.5) };
}
