// The map's own drawings, by the names that a legend gives as icons.
import { cut, type Drawing, fill, hole, line, oval, placed } from "../../art/drawing";
import { helmet, laurel } from "../../art/emblems";
import { troops } from "../../art/index";

const siegeTrain: Drawing = [
  fill("M22 78L30 20H26V6H36V13H45V6H55V13H64V6H74V20H70L78 78Z"),
  cut("M28 40H72M24 60H76", 4),
  hole("M44 23H56V35H44Z"),
  line("M60 52H97", 8),
  fill(`${oval(32, 86, 11)}${oval(68, 86, 11)}`),
];

const flame: Drawing = [
  fill("M50 2Q54 24 70 38Q86 54 80 74Q74 96 50 97Q24 96 19 72Q16 54 32 36Q33 50 41 52Q36 24 50 2Z"),
  hole("M50 58Q64 72 60 84Q50 95 40 84Q37 72 50 58Z"),
];

const village: Drawing = [
  fill("M16 94V52H2L50 6L98 52H84V94Z"),
  hole("M39 95V72Q50 56 61 72V95Z"),
  cut("M16 54H84", 4),
];

// The plans of battle cards: the enemy's line, and the way at it.
const enemy = fill("M26 8H74V22H26Z");
const thrust = (x: number, top: number): Drawing => [line(`M${x} 94V${top + 18}`, 11), fill(`M${x} ${top}l15 22h-30Z`)];
const hook: Drawing = [line("M24 94Q-16 60 -4 32", 11), fill("M18 14L6 42L-14 18Z")];
const otherHook = placed("translate(100 0) scale(-1 1)", hook);

const own: Readonly<Record<string, Drawing | undefined>> = {
  general: helmet,
  legion: troops["heavy-infantry"],
  "siege-train": siegeTrain,
  siege: siegeTrain,
  revolt: flame,
  tribe: village,
  control: laurel,
  frontal: [enemy, ...thrust(16, 32), ...thrust(50, 28), ...thrust(84, 32)],
  left: [enemy, ...hook],
  right: [enemy, ...otherHook],
  probe: [enemy, ...thrust(50, 44)],
  envelopment: [enemy, ...hook, ...otherHook],
  reserve: [enemy, fill("M14 48H86V60H14Z"), line("M34 74H66V94H34Z", 7)],
};

export const drawingOf = (icon = ""): Drawing | undefined => own[icon] ?? troops[icon];

export const anchor = "M0 -5V8M-4 -2H4M-7 3Q-5 8 0 8Q5 8 7 3M0 -5a2 2 0 1 1 .1 0";
export const walls = "M-18 15V-16H-13V-12H-10V-16H-5V-8H5V-16H10V-12H13V-16H18V15Z";
export const citadel =
  "M-23 18V-13H-19V-9H-16V-13H-12V-5H-9V-22H-5V-18H-2V-22H2V-18H5V-22H9V-5H12V-13H16V-9H19V-13H23V18Z";
export const hut = "M-13 14V1H-19L0 -18L19 1H13V14Z";
