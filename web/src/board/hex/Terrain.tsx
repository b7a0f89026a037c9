// Drawn terrain. Each kind colours its whole hex or keeps to the rim, so it still shows around a piece.
import type { ComponentChildren } from "preact";
import type { Legend } from "../../api/types";
import { oval, Strokes } from "../../art/drawing";
import { laurel, standard } from "../../art/emblems";
import { house, peak, pen, reeds, rock, shape, tent, tree } from "../../art/scenery";
import { hexPath, sideNames } from "./shape";

type Spots = readonly (readonly [x: number, y: number, scale?: number])[];

const whole = hexPath();
const wash = (colour: string) => <path d={whole} fill={colour} />;
const strew = (spots: Spots, thing: ComponentChildren) =>
  spots.map(([x, y, scale = 1]) => (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${scale})`}>
      {thing}
    </g>
  ));

const mound = (
  <>
    <path d="M-20 5Q-11 -8 -1 -8Q9 -8 20 5Q0 9 -20 5Z" fill="#e0c68c" />
    <path d="M-1 -8Q9 -8 20 5Q12 7 4 7Q8 -1 -1 -8Z" fill="#ac8748" />
    {pen("M-20 5Q-11 -8 -1 -8Q9 -8 20 5M7 -3L6 1M11 -1L10 4M15 2L14 5", "#7a5a26", 1)}
  </>
);

const waves = (colour: string) =>
  strew(
    [
      [0, -36],
      [-22, -19],
      [22, -19],
      [0, -2],
      [-30, 4],
      [30, 4],
      [-18, 22],
      [18, 22],
    ],
    pen("M-10 0q2.5 -4 5 0t5 0t5 0t5 0", colour, 1.4),
  );

/** Repeats a drawing of the east side on each side given. */
const onSides = (sides: readonly number[], thing: ComponentChildren) =>
  sides.map((side) => (
    <g key={side} transform={`rotate(${-60 * side})`}>
      {thing}
    </g>
  ));

const stakes = (
  <>
    <path d="M42 -24V24L31 18V-18Z" fill="#a47c48" />
    {shape(
      [-15, -7.5, 0, 7.5, 15].map((y) => `M31 ${y - 2.2}H38L43 ${y}L38 ${y + 2.2}H31Z`).join(""),
      "#e3c48c",
      "#4d3416",
    )}
    {pen("M33.5 -19V19", "#4d3416", 1.8)}
  </>
);

const bank = (
  <>
    <path d="M43 -25V25L30 18V-18Z" fill="#7d5a30" />
    {pen([-18, -12, -6, 0, 6, 12, 18].map((y) => `M34 ${y * 0.9}L42 ${y}`).join(""), "#ecd6a4", 2.4)}
  </>
);

/** What lies along the east side of a hex. A cliff falls away from it. */
const hexsides: Readonly<Record<string, ComponentChildren>> = {
  rampart: bank,
  river: [pen("M43.3 -25V25", "#6fa3b8", 24), pen("M43.3 -14q-4 7 0 14t0 14", "#d5eaee", 1.6)],
  stream: pen("M43.3 -25q-5 12 0 25t0 25", "#5f98b2", 8),
  cliff: [
    <path key="face" d="M42 -26L57 -18L47 -12L60 -6L47 0L58 7L47 12L57 19L42 26Z" fill="#5e4426" />,
    pen("M42 -25V25", "#3d2a14", 4),
  ],
  gate: [pen("M39 -17V17", "#f1dfae", 9), shape("M32 -27h14v10H32ZM32 17h14v10H32Z", "#7d5a30", "#3d2a14")],
};

/** A signpost on the ground. */
const waymark = (word: string | undefined) => [
  wash("#f6edc8aa"),
  <text key="word" class="waymark">
    {word}
  </text>,
];

/** One hex of a camp that covers many. */
const lines = () => [
  wash("#d3b888"),
  strew(
    [
      [-18, -12, 0.9],
      [18, -2, 0.9],
    ],
    tent,
  ),
];

const kinds: Readonly<Record<string, () => ComponentChildren>> = {
  forest: () => [
    wash("#93a967"),
    strew(
      [
        [0, -35],
        [-19, -25],
        [20, -25],
        [-31, -12],
        [32, -11],
        [-9, -9, 1.1],
        [12, -6, 1.1],
        [-31, 10],
        [31, 11],
        [-12, 14, 1.1],
        [13, 17],
        [-2, 24, 0.8],
      ],
      tree,
    ),
  ],
  hill: () => [
    wash("#c7a968"),
    strew(
      [
        [0, -35, 0.7],
        [-20, -13],
        [20, -7],
        [-6, 14, 1.4],
        [27, 20, 0.65],
      ],
      mound,
    ),
  ],
  steep_hill: () => [
    wash("#978a73"),
    strew(
      [
        [0, -22],
        [-19, 4],
        [18, 8, 1.05],
      ],
      peak,
    ),
  ],
  broken: () => [
    wash("#c9bb98"),
    strew(
      [
        [0, -38],
        [-20, -26, 0.8],
        [22, -24],
        [-35, -8, 0.9],
        [35, -4, 0.8],
        [-8, -10, 1.4],
        [14, 4, 1.1],
        [-34, 16],
        [33, 19],
        [-10, 20, 1.2],
        [15, 31, 0.7],
      ],
      rock,
    ),
  ],
  river: () => [wash("#7eadbd"), waves("#e0f0f0")],
  lake: () => [
    wash("#8ab8b8"),
    waves("#5a9096"),
    strew(
      [
        [-33, 20],
        [33, -14],
      ],
      pen("M-3 0L-5 -9M0 0V-12M3 0L5 -8", "#46612f", 1.6),
    ),
  ],
  sea: () => [wash("#4f87a5"), waves("#b7d8e2")],
  ford: () => [
    wash("#b1cec9"),
    waves("#6ea1b0"),
    strew(
      [
        [2, -41],
        [-3, -27],
        [3, -13],
        [-2, 6],
        [3, 20],
        [-1, 32, 0.8],
        [-36, -8, 0.8],
        [36, 14, 0.8],
      ],
      shape(oval(0, 0, 6, 4), "#dccfa8", "#77694a"),
    ),
  ],
  camp: () => [
    wash("#c8a878"),
    <path
      key="fence"
      d={hexPath(undefined, 0.9)}
      fill="none"
      stroke="#5d4526"
      stroke-width="4"
      stroke-dasharray="3 2"
    />,
    strew(
      [
        [0, -31, 0.9],
        [-24, -12],
        [24, -12],
        [0, 2, 1.3],
        [-24, 15, 0.9],
        [24, 15, 0.9],
      ],
      tent,
    ),
  ],
  wall: () => [
    wash("#bdb5a2"),
    shape("M-43.3 -20h8v7h8v-7h8V-13H19.300v-7h8v7h8v-7h8V25H-43.300Z", "#ded6c1", "#5a5140"),
    pen(
      "M-43 -3H43M-43 6H43M-43 15H43M-34 -13v10m0 9v9M34 -13v10m0 9v9M-25 -3v9m0 9v10M25 -3v9m0 9v10",
      "#8d836d",
      0.9,
    ),
    shape("M-16 28V-28L-18 -31V-39h7.200v5h7.200v-5h7.200v5h7.200v-5H18v8L16 -28V28Z", "#ece5d2", "#5a5140"),
    pen("M-16 -27H16M-16 -7H16M-16 4H16M-16 15H16M-5 -7V4M6 4V15M-5 15V28", "#8d836d", 0.9),
    <path key="slit" d="M-2.5 -11V-19a2.5 2.5 0 0 1 5 0V-11Z" fill="#4a4233" />,
  ],
  works: () => [
    wash("#c7a673"),
    onSides([0, 1, 2, 3, 4, 5], stakes),
    pen("M-13 15L-5 -17M3 17L11 -15M-11 8L5 10M-9 0L7 2M-7 -8L9 -6", "#6b4a22", 2.4),
  ],
  marsh: () => [
    wash("#a9bf9c"),
    strew(
      [
        [0, -28],
        [-24, -6],
        [22, 0],
        [-4, 18],
      ],
      reeds,
    ),
  ],
  village: () => [
    wash("#cdb98f"),
    strew(
      [
        [0, -24],
        [-20, 4, 1.2],
        [18, 10, 1.2],
      ],
      house,
    ),
  ],
  tower: () => [
    shape("M-33 -33H33V33H-33Z", "#8f6a3a", "#3d2a14"),
    <path key="top" d="M-33 -33H33V33H-33Z" fill="none" stroke="#3d2a14" stroke-width="8" stroke-dasharray="11 5.5" />,
    shape("M-22 -22H22V22H-22Z", "#d9bd86", "#5d4526"),
    pen("M-22 -11H22M-22 0H22M-22 11H22", "#a47c48"),
  ],
  apron: () => <path class="apron" d={whole} />,
  arrival: () => (
    <g class="arrival">
      <path d={hexPath(undefined, 0.8)} />
      <g transform="translate(-22 -24) scale(.44)">
        <Strokes drawing={standard} />
      </g>
    </g>
  ),
  objective: () => (
    <g class="objective" transform="translate(-44 -45) scale(.88)">
      <Strokes drawing={laurel} />
    </g>
  ),
};

interface Props {
  legend: Legend | undefined;
  edges?: readonly string[] | undefined;
  turned?: boolean;
  vast?: boolean;
}

const synonyms: Readonly<Record<string, string>> = { wood: "forest", rough: "broken" };

/** One tile, about the centre of its hex. */
export function Terrain({ legend, edges, turned, vast }: Props) {
  const icon = legend?.icon ?? "";
  if (icon === "rampart" || (edges && hexsides[icon])) {
    const sides = edges?.map((name) => sideNames.indexOf(name) + (turned ? 3 : 0)) ?? [1, 2];
    return <>{onSides(sides, hexsides[icon])}</>;
  }
  if (icon === "exit" || icon === "entry") return <>{waymark(legend?.name)}</>;
  const draw = vast && icon === "camp" ? lines : kinds[synonyms[icon] ?? icon];
  return <>{draw?.() ?? <text class="tile-code">{legend?.code ?? legend?.name}</text>}</>;
}
