// Cavalry, chariots and elephants.
import { cut, type Drawing, fill, hole, line, oval, placed, plate, spear } from "./drawing";

const barrel =
  "M21 53Q29 46 42 50Q52 52 59 47Q62 32 75 27L77 20L81 28Q86 31 89 37L97 48Q97 53 92 53L82 46Q78 52 79 59Q78 66 72 70Q56 75 42 71Q34 73 25 71Q16 63 21 53Z";
const eye = hole(oval(85, 37, 1.4));

const walking: Drawing = [
  fill(barrel),
  eye,
  fill("M22 52Q9 48 7 61Q6 70 1 74Q14 74 14 62Q15 56 21 57Z"),
  line("M72 64L86 68M68 67L71 82M25 64L19 79", 7),
  line("M30 62L33 76", 11),
  line("M86 68L85 80L82 82M71 82L71 95L74 96M33 77L28 84L31 95L34 96M19 79L13 84L11 95L14 96", 4.4),
];

const galloping: Drawing = [
  fill(barrel),
  eye,
  fill("M23 52Q12 42 0 48Q6 50 4 57Q12 52 20 58Z"),
  line("M72 62L87 63M70 67L82 74", 7),
  line("M28 64L23 77M32 66L33 78", 9),
  line("M87 63L96 72L98 73M82 74L80 85L77 87M23 78L13 81L5 91M33 79L25 85L20 96", 4.4),
];

const rider: Drawing = [
  fill(oval(47, 18, 6.5)),
  fill("M40 27Q47 22 54 27L53 50H40Z"),
  cut("M46 50L55 59L52 71", 10),
  line("M46 46L55 59L51 76L56 78", 6),
];

export const lightCavalry: Drawing = [
  ...galloping,
  ...rider,
  line("M43 29L31 28L27 17", 5),
  ...spear(8, 19, 72, 2, 2.4),
  line("M51 30L63 39", 5),
];

export const mediumCavalry: Drawing = [
  ...walking,
  ...rider,
  fill("M38 17L47 5L56 17Z"),
  ...spear(60, 46, 66, 5),
  line("M50 30L61 35", 5),
  plate(oval(39, 39, 13)),
  hole(oval(39, 39, 3.5)),
];

export const heavyCavalry: Drawing = [
  ...walking,
  plate("M24 50Q44 54 62 42L80 54L79 76H23Z"),
  cut("M26 62H78M26 69H78M32 55V75M40 56V75M64 52V75M72 55V75", 1.4),
  ...rider,
  fill("M57 8Q46 -4 35 4Q28 11 30 24Q36 20 37 14Q41 8 52 12Z"),
  fill("M41 26Q28 30 20 44L40 44Z"),
  ...spear(14, 42, 93, 12, 3.2),
];

const wheel = (spokes: string): Drawing => [hole(oval(22, 79, 19)), line(oval(22, 79, 15), 4), line(spokes, 2.6)];

export const lightChariots: Drawing = [
  ...placed("translate(32 27) scale(.7)", galloping),
  fill(oval(22, 22, 6.5)),
  fill("M15 31Q22 26 29 31L28 56H15Z"),
  line("M26 34L39 41M18 33L8 30L7 19", 5),
  line("M39 41L76 54", 1.6),
  ...spear(0, 18, 52, 5, 2.4),
  plate("M8 58Q24 56 35 47L37 72H8Z"),
  line("M30 73L54 70", 3),
  ...wheel("M22 64V94M7 79H37"),
];

export const heavyChariots: Drawing = [
  ...placed("translate(28 12) scale(.7)", walking.slice(0, 2)),
  ...placed("translate(32 29) scale(.7)", [plate(barrel), ...walking]),
  fill(`${oval(11, 22, 6)}${oval(31, 24, 6)}M4 30H18V50H4ZM24 32H38V50H24Z`),
  fill("M18 13Q10 5 2 13L1 24L8 16ZM25 21L31 12L37 21Z"),
  ...spear(21, 48, 21, 6, 2.4),
  line("M36 36L48 42", 5),
  plate("M2 46H42V74H2Z"),
  cut("M4 52H40"),
  ...wheel("M22 64V94M7 79H37M11 68L33 90M33 68L11 90"),
];

export const elephants: Drawing = [
  fill(
    "M8 57Q8 37 30 36Q46 33 58 37Q66 28 77 32Q88 37 87 53Q87 68 90 75Q93 80 96 75L100 79Q92 91 84 80Q80 72 78 63L70 66L70 97H57L55 76Q44 80 33 76L31 97H18L16 77Q8 70 8 57Z",
  ),
  line("M9 52Q2 62 4 74", 2.6),
  line("M40 76L42 93M50 76L49 93", 7),
  cut("M67 39Q52 36 53 51Q56 66 67 61", 2.2),
  hole(oval(78, 45, 1.8)),
  cut("M78 59Q86 65 96 57", 6),
  line("M79 59Q88 65 98 55", 3),
  plate("M21 38V13H27V18H32V13H38V18H43V13H49V36Z"),
  cut("M23 40V62H47V38"),
  hole(oval(35, 28, 4.5)),
  fill(`${oval(65, 16, 4.5)}M60 21H69L70 33H59Z`),
];

export const scythedChariots: Drawing = [
  ...placed("translate(32 27) scale(.7)", galloping),
  fill(`${oval(22, 24, 6.5)}M15 33Q22 28 29 33L28 56H15Z`),
  line("M26 36L39 42", 5),
  line("M39 42L76 54", 1.6),
  plate("M8 50H36V72H8Z"),
  line("M30 73L54 70", 3),
  ...wheel("M22 64V94M7 79H37"),
  plate("M22 76Q44 84 58 100Q36 96 20 83ZM24 77Q8 70 -4 54Q-2 76 20 83Z"),
];

export const camels: Drawing = [
  fill(
    "M14 58Q16 46 27 44Q39 26 52 44Q62 56 70 50Q74 44 74 30Q78 22 86 25L97 30Q98 36 92 36L84 36Q86 62 62 68Q40 74 20 68Z",
  ),
  hole(oval(85, 29, 1.4)),
  line("M58 66L63 81L62 96H66M50 68L48 82L44 96H48M28 66L30 81L34 96H38M20 64L14 80L13 96H17", 4.6),
  line("M15 55Q8 60 9 70", 2.4),
  ...placed("translate(0 -9) scale(.85)", rider),
  ...spear(22, 34, 70, 4, 2.4),
];

export const artillery: Drawing = [
  line("M50 56V78M50 76L26 96M50 76L74 96M50 70L24 62", 6),
  line("M8 64L80 38", 8),
  plate("M58 22L72 17L86 60L72 65Z"),
  line("M64 20Q52 8 38 10M80 63Q78 78 66 84", 4.4),
  line("M38 10L22 56L66 84", 1.6),
  ...spear(26, 50, 95, 25, 3),
];

export const warWagons: Drawing = [
  fill(`${oval(32, 22, 6.5)}${oval(62, 22, 6.5)}M24 30H40V44H24ZM54 30H70V44H54Z`),
  ...spear(46, 44, 46, 6, 2.4),
  ...spear(70, 36, 93, 18, 2.4),
  plate("M6 38H16V44H26V38H38V44H54V38H66V44H78V38H90V76H6Z"),
  cut("M9 54H87M9 64H87"),
  ...placed("translate(4 0)", wheel("M22 64V94M7 79H37")),
  ...placed("translate(48 0)", wheel("M22 64V94M7 79H37")),
];
