// The real ground: coasts, mountains, rivers and seas, in board units. A degree of latitude is 100 of them.
import { between, distance, type Point } from "../geometry";
import rings from "./coast.json";

const italy = { x: 1130, y: -4130 };

/**
 * A plain projection, true to scale at 36° north, under a weak magnifying glass over Italy, where wars are
 * crowded. It takes hundredths of a degree.
 */
export function project(lon: number, lat: number): Point {
  const flat = { x: lon * 0.81, y: -lat };
  const { x, y } = between(italy, flat, 1 + 0.42 * Math.exp(-((distance(italy, flat) / 520) ** 2)));
  return { x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 };
}

const pairs = (text: string) =>
  [...text.matchAll(/(\S+) (\S+)/g)].map(([, a, b]): [number, number] => [Number(a), Number(b)]);
const course = (text: string) => pairs(text).map(([lon, lat]) => project(lon * 100, lat * 100));

/** Each shore as a closed ring. The file has Natural Earth's points, as steps in hundredths of a degree. */
export const shores: Point[][] = rings.map((ring) => {
  let [lon, lat] = [0, 0];
  return pairs(ring).map(([east, north]) => {
    lon += east;
    lat += north;
    return project(lon, lat);
  });
});

/** The part of the globe that the shores cover, and the part of that where provinces can lie. */
export const world = { ...project(-1400, 6400), width: 3564, height: 4800 };
export const theatre = { ...project(-1400, 5200), width: 3564, height: 2500 };

interface Peak extends Point {
  high: boolean;
}

function range(crest: string, high: boolean): Peak[] {
  const line = course(crest);
  return line.slice(1).flatMap((to, i) => {
    const from = line[i] ?? to;
    const steps = Math.ceil(distance(from, to) / (high ? 13 : 21));
    return Array.from({ length: steps }, (_, step) => {
      const { x, y } = between(from, to, step / steps);
      const stray = high ? 20 : 9;
      return { x: x + stray * Math.sin(x * 7.3 + y), y: y + stray * Math.cos(y * 5.1 + x), high };
    });
  });
}

/** The Alps and the Pyrenees are high, and hold provinces apart. */
export const peaks: Peak[] = [
  range("7.5 44.15 6.9 44.5 6.8 45.3 7.3 45.9 8.6 46.45 10.4 46.5 12.3 46.7 14 46.4", true),
  range("8 46.9 10.5 47.1 13 47.3 15 47.5", true),
  range("-1.1 42.95 0.4 42.7 1.8 42.55 2.6 42.45", true),
  range("8.7 44.6 10.2 44.3 11.8 44 12.9 43.1 13.6 42.2 14.5 41.4 15.7 40.5 16.1 39.8", false),
  range("-7 42.9 -5 43.05 -3 43", false),
  range("-6.4 40.3 -4.6 40.4 -3.2 41.2", false),
  range("-4 37.05 -2.4 37.1", false),
  range("-7.5 31.2 -4.5 32.6 -1 33 2.5 34.4 4.2 35.2", false),
  range("-1.2 34.7 1.4 35.6", false),
  range("15.3 44.8 17.3 43.9 19.6 42.7 20.6 40.6", false),
  range("2.8 44.3 3.9 44.5 4.1 45.3", false),
]
  .flat()
  .sort((a, b) => a.y - b.y);

/** Ebro, Tagus, Baetis, Douro, Garonne, Rhône, Po, Tiber and Bagradas. */
export const rivers = [
  "-4 43 -3 42.7 -2 42.4 -1.5 42 -0.9 41.65 -0.1 41.25 0.5 41.25 0.5 40.8 0.8 40.72",
  "-1.8 40.4 -2.4 40.75 -3 40.1 -4 39.85 -5.2 39.85 -6.9 39.7 -8.3 39.45 -9 38.85",
  "-2.9 38 -3.8 38.05 -4.8 37.85 -5.8 37.6 -6.1 37.2 -6.35 36.8",
  "-2.6 41.8 -3.2 41.5 -4.5 41.6 -6 41.5 -6.9 41.05 -7.8 41.15 -8.65 41.14",
  "0.7 42.9 1.2 43.2 1.45 43.65 1 44.1 0.2 44.45 -0.5 44.8 -0.7 45.25",
  "6.1 46.2 5.7 45.65 5.2 45.8 4.8 45.7 4.85 44.9 4.65 44.3 4.8 43.95 4.6 43.7 4.8 43.38",
  "7.3 44.7 7.8 45.15 8.7 45.05 9.7 45.1 10.6 44.95 11.2 45.05 11.7 44.92 12.45 44.95",
  "12.1 43.65 12.45 43.1 12.25 42.65 12.65 42.2 12.25 41.75",
  "7.8 36.2 8.5 36.45 9.2 36.6 9.8 36.75 10.15 37.05",
].map(course);

export const seas = [
  { name: "Mare Internum", at: project(510, 3830), size: 34, angle: -4 },
  { name: "Mare Tyrrhenum", at: project(1230, 3965), size: 19, angle: 0 },
  { name: "Mare Hadriaticum", at: project(1555, 4275), size: 19, angle: 38 },
  { name: "Oceanus", at: project(-450, 4490), size: 30, angle: 0 },
];

export const compassRose = project(1530, 3500);
