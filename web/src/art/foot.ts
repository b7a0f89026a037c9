// Foot soldiers. They share a body, and differ in stance, shield, weapon and headgear.
import { cut, type Drawing, fill, hole, line, oval, placed, plate, spear } from "./drawing";

const trunk = [fill(oval(47, 22, 7.5)), fill("M39 32Q47 26 56 32L56 44L54 52L60 67H35L41 52L38 42Z")];
const striding = [
  ...trunk,
  fill("M46 62H58Q65 70 66 77L66 91L75 95V98H60L58 87Q56 82 57 78Z"),
  fill("M36 62H49Q45 74 40 79L30 92L35 95V98H21L22 91Q26 80 32 75Z"),
];
const running = [
  ...trunk,
  fill("M46 60H57Q70 64 73 71L72 90L81 94V97H66L64 75L48 70Z"),
  fill("M37 62H49Q45 77 38 82L20 84L16 93L12 92L13 79Q24 73 33 74Z"),
];
const standing = [
  ...trunk,
  fill("M47 62H58L59 79L58 92L66 95V98H51L50 80Z"),
  fill("M36 62H47L44 80L40 92L46 95V98H32L34 79Z"),
];

const overarm = line("M42 34L27 32L25 18", 6.5);
const crest = [
  fill("M39 22Q39 12 48 13Q56 14 56 24L57 32L49 29L37 31Z"),
  fill("M61 9Q48 -5 34 4Q24 13 28 32Q34 27 35 19Q38 9 49 11L56 14Z"),
  cut("M51 21H57"),
];

export const javelins: Drawing = [
  ...running,
  line("M42 34L28 38L17 28", 6),
  ...spear(2, 32, 78, 4),
  line("M53 35L70 43", 6),
  plate(oval(74, 44, 9.5)),
  hole(oval(74, 44, 2.5)),
];

export const bows: Drawing = [
  ...striding,
  fill("M39 20Q38 8 46 6Q54 10 55 19Z"),
  line("M52 35L80 35", 6),
  line("M43 35L25 31L44 36", 6),
  line("M68 3Q68 9 75 14Q86 23 81 35Q86 47 75 56Q68 61 68 67", 4.4),
  line("M68 5L47 35L68 65", 1.6),
  ...spear(48, 35, 94, 35, 2.2),
  line("M35 48L24 62", 7),
];

export const slings: Drawing = [
  ...striding,
  line("M42 34L29 29L29 15", 6),
  line("M29 14Q16 4 8 12Q14 24 29 14", 2.2),
  fill(oval(9, 13, 5.5)),
  line("M20 3Q48 -3 72 8", 2),
  fill(oval(84, 14, 4)),
  line("M53 35L68 37L80 31", 6),
  plate(oval(38, 58, 6, 7)),
];

export const auxilia: Drawing = [
  ...standing,
  fill("M37 20L47 7L57 20Z"),
  line("M41 35L31 47L22 42", 6.5),
  ...spear(21, 98, 21, 7),
  plate(oval(63, 52, 13, 23)),
  cut("M63 33V71"),
  hole(oval(63, 52, 3.5, 5)),
];

export const peltasts: Drawing = [
  ...running,
  fill("M38 22Q36 6 48 4Q58 3 58 10Q54 9 52 11L56 19L42 22L37 32Z"),
  overarm,
  line("M3 19L36 15", 2.6),
  ...spear(56, 13, 90, 9, 2.6),
  plate("M70 24A22 22 0 1 0 88 58A19 19 0 0 1 70 24Z"),
  hole(oval(58, 51, 3)),
];

export const tribesmen: Drawing = [
  ...running,
  fill("M54 16L52 7L47 13L41 7L40 15L32 15L37 22L31 29L43 28Z"),
  line("M42 34L27 35L20 24", 6.5),
  line("M23 33L13 3", 3.8),
  fill("M14 6L27 -1Q33 7 31 16L17 13Z"),
  cut("M36 67L41 60L45 67L49 60L53 66"),
  plate(oval(68, 42, 14)),
  cut("M59 33L77 51M77 33L59 51", 2.6),
];

export const mediumInfantry: Drawing = [
  ...striding,
  fill(`M36 22Q38 10 47 10Q56 10 58 21Z${oval(47, 8, 3.2)}`),
  line("M41 35L27 44L18 37", 6.5),
  fill("M14 35L7 16L8 6L14 14L20 33Z"),
  line("M11 37L23 32", 3),
  plate(oval(64, 54, 17, 29)),
  cut("M64 29V79", 2.4),
  hole("M57 50H71V58H57Z"),
];

export const warriors: Drawing = [
  ...running,
  line("M41 17Q33 14 35 6M53 17Q61 14 59 6", 3.2),
  fill("M41 22L31 33L44 30Z"),
  line("M42 34L26 32L20 22", 6.5),
  line("M14 24L26 17", 3),
  fill("M17 21L3 -2L10 1L22 18Z"),
  plate("M63 19H74L82 46L74 73H63L55 46Z"),
  cut("M68.5 23V69M62 34Q68 40 75 34M62 58Q68 52 75 58"),
];

export const heavyInfantry: Drawing = [
  ...standing,
  fill("M36 25Q37 12 47 12Q57 12 57 22Z"),
  line("M47 12V0M43 13L39 2M51 13L55 2", 3.2),
  line("M41 35L30 47L21 42", 7),
  line("M20 98V32", 4),
  ...spear(20, 32, 20, 6, 2),
  plate("M47 30Q63 25 79 30Q82 57 79 84Q63 89 47 84Q44 57 47 30Z"),
  cut("M63 33V81M52 41L74 73M74 41L52 73"),
  hole(oval(63, 57, 5.5)),
];

export const hoplites: Drawing = [
  ...striding,
  ...crest,
  line("M42 36L24 38L18 25", 6.5),
  ...spear(1, 22, 93, 37),
  plate(oval(56, 54, 23)),
  cut(oval(56, 54, 18), 1.6),
  cut("M48 63L56 44L64 63", 3.6),
];

export const sacredBand: Drawing = [
  ...standing,
  ...crest,
  fill("M40 32Q24 50 18 84L36 78Z"),
  ...spear(82, 98, 82, 6),
  line("M60 40L82 42", 6.5),
  plate(oval(52, 55, 23)),
  hole(`M52 51L62 70H42Z${oval(52, 43, 5)}`),
  cut("M39 46V51H65V46", 2.6),
];

/** A man with his sword held high. */
export const champion: Drawing = [
  ...striding,
  line("M54 34L66 27L70 18", 6.5),
  line("M64 15L77 19", 3),
  fill("M68 16L72 2L77 -3L78 4L74 18Z"),
  line("M41 34L27 30L21 18", 6.5),
  line(`${oval(17, 26, 3, 4)}${oval(15, 35, 3, 4)}${oval(15, 44, 3, 4)}`, 2),
];

export const pikes: Drawing = [
  ...striding,
  fill("M38 22Q36 8 47 6Q56 5 56 11L53 12L57 21Z"),
  ...spear(4, 72, 95, 6, 3.2),
  ...spear(30, 44, 66, 4, 2.4),
  line("M41 35L28 44L31 53", 6.5),
  plate(oval(60, 46, 12)),
  hole(oval(60, 46, 3)),
];

export const hordes: Drawing = [
  ...placed("translate(-14 12) scale(.86)", [...standing, line("M40 36L28 30L26 4M20 2V12H32V2", 4)]),
  ...placed("translate(28 12) scale(.86)", [...striding, line("M54 35L68 36L72 24", 6), line("M72 26L78 2", 7)]),
];

export const campFollowers: Drawing = [
  ...standing,
  fill("M36 60H59L64 86H30Z"),
  line("M54 36L66 42L70 33", 6),
  line("M80 37L16 20", 3.4),
  plate("M20 23Q36 38 26 50Q12 56 7 44Q6 32 20 23Z"),
];
