// Lays out the names of spaces and provinces so that they keep clear of each other.
import type { Piece } from "../../api/types";
import { type Box, centre, distance, type Point } from "../geometry";
import type { Chart, Place } from "./chart";
import { isLand } from "./land";
import { around, boxAt, cheapest, overlap } from "./room";

export interface Name extends Point {
  lines: string[];
  size: number;
  box: Box;
  /** A kind of space, or "province". */
  kind: string;
  province?: string;
}

const walled = ({ space }: Place) => space.kind === "city" || space.kind === "capital";

/** The distance from a space's centre to the edge of its sign. */
export const radiusOf = (place: Place) => (place.space.kind === "capital" ? 24 : walled(place) ? 19 : 14);

export const harbourOf = (place: Place, scale: number): Point => ({
  x: place.seaward.x * (radiusOf(place) + 11) * scale + place.x,
  y: place.seaward.y * (radiusOf(place) + 11) * scale + place.y,
});

/** The room beside each occupied city or tribe for the marker of a siege. */
export const siegeRoom = (chart: Chart, pieces: readonly Piece[], scale: number): Box[] =>
  [...chart.places.values()]
    .filter(({ space }) => chart.size === 1 && space.kind !== "plain" && pieces.some(({ at }) => at === space.name))
    .map((place) => boxAt({ x: place.x + (radiusOf(place) + 21) * scale, y: place.y }, 42 * scale, 24 * scale));

/** The room that the signs of the spaces take, and that of their anchors. */
function signsOf(places: readonly Place[], scale: number) {
  return {
    signs: places.map((place) => boxAt(place, 2 * radiusOf(place) * scale)),
    harbours: places.filter(({ space }) => space.port).map((place) => boxAt(harbourOf(place, scale), 16 * scale)),
  };
}

/** The spaces' names that fit around some stacks. Cities are always named, and lesser places where there is room. */
export function spaceNames(
  chart: Chart,
  magnification: number,
  stacks: readonly Box[],
  provinces: readonly Box[],
): Name[] {
  const scale = chart.size * magnification;
  const places = [...chart.places.values()];
  const { signs, harbours } = signsOf(places, scale);
  const taken = [...signs, ...new Set(stacks)];
  return places
    .sort((a, b) => radiusOf(b) - radiusOf(a))
    .flatMap((place) => {
      const { name, kind } = place.space;
      const major = walled(place) || chart.size > 1;
      if (!major && magnification > 1.4) return [];
      const size = (walled(place) ? 21 : 20) * scale;
      const width = name.length * size * (major ? 0.66 : 0.47);
      const box = cheapest(
        around(place, width, size, (radiusOf(place) + 1) * scale),
        (box, rank) =>
          overlap(box, taken) * 3 +
          overlap(box, harbours) +
          overlap(box, provinces) +
          width * size -
          overlap(box, [chart.bounds]) +
          (rank === 1 ? 90 : rank * 8),
      );
      if (!box || (!major && overlap(box, taken) > width * size * 0.14)) return [];
      taken.push(box);
      return { ...centre(box), box, lines: [name], size, kind: major ? "city" : kind };
    });
}

const laidOut = new WeakMap<Chart, Map<number, Name[]>>();

/** The provinces' names that fit between the spaces, on their own land or just off its coast. */
export function provinceNames(chart: Chart, magnification: number): Name[] {
  const known = laidOut.get(chart) ?? new Map<number, Name[]>();
  const names = known.get(magnification) ?? layOutProvinces(chart, magnification);
  laidOut.set(chart, known.set(magnification, names));
  return names;
}

function layOutProvinces(chart: Chart, magnification: number): Name[] {
  const places = [...chart.places.values()];
  const { signs, harbours } = signsOf(places, chart.size * magnification);
  // A city seldom lacks a stack above it.
  const garrisons = places
    .filter(walled)
    .map(({ x, y }) => boxAt({ x, y: y - 45 * magnification }, 60 * magnification));
  const taken = [
    ...signs,
    ...harbours,
    ...garrisons,
    ...spaceNames(chart, magnification, [], []).map(({ box }) => box),
  ];
  return [...chart.provinces.outlines.keys()].flatMap((province) => {
    const own = places.filter(({ space }) => space.province === province);
    if (own.length === 0 || own.some(({ space }) => space.name === province)) return [];
    const mean = (axis: "x" | "y") => own.reduce((sum, place) => sum + place[axis], 0) / own.length;
    const middle = { x: mean("x"), y: mean("y") };
    const lines = province.split(/ |(?<=\/)/);
    const size = 19 * chart.size * Math.sqrt(magnification);
    const [width, height] = [Math.max(...lines.map((line) => line.length)) * size * 0.8, lines.length * size];
    const near = taken.filter((box) => distance(centre(box), middle) < 300);
    const grid = Array.from({ length: 15 * 15 }, (_, i) => ({
      x: middle.x + ((i % 15) - 7) * 20,
      y: middle.y + (Math.floor(i / 15) - 7) * 15,
    }));
    const astray = (point: Point) => (chart.provinces.at(point) === province ? 0 : isLand(point) ? 110 : 25);
    const at = cheapest(
      grid,
      (at) =>
        overlap(boxAt(at, width, height), near) +
        distance(at, middle) * 0.6 +
        [-0.4, 0, 0.4].reduce((sum, share) => sum + astray({ x: at.x + share * width, y: at.y }), 0),
    );
    if (!at) return [];
    const box = boxAt(at, width, height);
    taken.push(box);
    return { ...at, box, lines, size, kind: "province", province };
  });
}
