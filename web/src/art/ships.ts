// Ships from the side, bow to the right. They share a hull, and differ in oars and upper works.
import { cut, type Drawing, fill, hole, line, oval, placed, plate } from "./drawing";

const hull: Drawing = [
  fill("M12 28Q2 38 8 54Q14 72 34 73H100V68L90 65Q88 54 94 40L88 38Q84 52 76 55H28Q14 53 13 42Q13 36 19 32Z"),
  hole(oval(83, 62, 2.6, 1.8)),
  line("M20 50L9 80", 3.4),
];

function oars(count: number): Drawing {
  const d = Array.from({ length: count }, (_, i) => `M${33 + (i * 42) / (count - 1)} 65l-9 23`).join("");
  return [cut(d, 5), line(d, 2.4)];
}

const sail: Drawing = [line("M52 56V6M30 13H74", 3), plate("M32 15H72Q78 30 71 43H33Q39 30 32 15Z")];
const shields: Drawing = [34, 45, 56, 67].map((x) => plate(oval(x, 53, 4.6)));
const tower = plate("M66 55V32H70V36H74V32H78V36H82V32H85V50Z");

export const lightGalley: Drawing = placed("translate(6 4) scale(.88)", [...hull, ...oars(4), line("M52 56V24", 3)]);
export const trireme: Drawing = [...sail, ...hull, ...oars(5)];
export const quadrireme: Drawing = [...sail, ...hull, ...oars(6), ...shields];
export const quinquereme: Drawing = [...placed("translate(-10 0)", sail), ...hull, ...oars(7), ...shields, tower];
export const flagship: Drawing = [...quinquereme, fill("M43 -2L66 3L43 9Z"), cut(oval(44, 29, 7), 3)];

export const transport: Drawing = [
  line("M50 62V4M22 11H80", 3.4),
  plate("M24 13H78Q86 32 77 50H25Q33 32 24 13Z"),
  cut("M42 15Q48 32 42 48M61 15Q67 32 61 48"),
  fill("M10 40Q2 60 16 78Q26 88 50 88Q80 88 96 52L90 52Q82 62 70 62H28Q14 60 17 44Z"),
  cut("M18 70H82"),
];
