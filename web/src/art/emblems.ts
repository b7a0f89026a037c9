// Objects rather than people: for dice, cards, leaders and banners.
import { cut, type Drawing, fill, line, oval, placed, spear } from "./drawing";

export const helmet: Drawing = [
  fill("M33 58Q31 34 55 33Q75 34 77 55L82 71L74 69L71 56L56 58Q61 66 70 66L80 96Q61 90 53 75Q47 84 26 83Q35 72 33 58Z"),
  fill("M88 24Q64 -5 31 10Q8 24 12 58Q13 75 5 88Q25 78 25 54Q25 28 51 26Q66 25 76 36Z"),
  cut("M66 22L72 12M52 21L52 8M38 24L32 14M27 34L18 28", 1.8),
];

const blade: Drawing = [
  fill("M50 -6L59 14Q60 28 57 40L58 66H42L43 40Q40 28 41 14Z"),
  cut("M50 14V62"),
  line("M34 70H66M50 72V90", 8),
  fill(oval(50, 96, 7.5)),
];

export const sword = placed("rotate(40 50 50)", blade);
export const crossedSwords = [
  ...placed("rotate(42 50 50) translate(8 0) scale(.85 1)", blade),
  ...placed("rotate(-42 50 50) translate(8 0) scale(.85 1)", blade),
];

export const flag: Drawing = [
  line("M22 8V94", 8),
  fill("M26 12Q44 4 58 13Q74 22 94 16L80 38L94 58Q72 66 56 56Q42 48 26 56Z"),
];

/** The standard that a side wins for each enemy unit. */
export const standard: Drawing = [
  ...spear(50, 98, 50, 7, 5),
  line("M18 22H82", 5),
  fill("M23 25H77V74L63 66L50 76L37 66L23 74Z"),
  cut(oval(50, 46, 10), 4),
];

export const arrows: Drawing = [0, 1, 2, 3].flatMap((i) =>
  placed(`translate(${i * 20 - 4} ${(i % 2) * 22})`, [
    ...spear(6, 6, 36, 68, 3),
    line("M1 10L8 11L12 4M4 17L11 18L15 11", 2.4),
  ]),
);

export const reversal: Drawing = [
  line("M16 46A35 35 0 0 1 74 26M84 54A35 35 0 0 1 26 74", 10),
  fill("M90 12V44H58ZM10 88V56H42Z"),
];

const leaf = "M0 0Q-8 -7 -3 -18Q4 -9 0 0ZM0 0Q2 -10 11 -13Q10 -3 0 0Z";
const bough: Drawing = [
  line("M54 92A41 41 0 0 1 17 27", 2.4),
  ...[18, 42, 66, 90, 114, 134].flatMap((a) => placed(`rotate(${a} 50 51) translate(50 92) rotate(-90)`, [fill(leaf)])),
];
export const laurel: Drawing = [...bough, ...placed("translate(100 0) scale(-1 1)", bough)];

export const circle: Drawing = [fill(oval(50, 50, 40))];
export const triangle: Drawing = [fill("M50 6L96 86H4Z")];
export const square: Drawing = [fill("M14 14H86V86H14Z")];

/** The six faces of a plain die. A digit is a place on a grid of three by three. */
export const pips: readonly Drawing[] = ["4", "26", "246", "0268", "02468", "023568"].map((places) => [
  fill([...places].map((at) => oval(16 + (Number(at) % 3) * 34, 16 + Math.floor(Number(at) / 3) * 34, 13.5)).join("")),
]);
