// Lengths on a real table.
import type { Board } from "../api/types";

/** The width of the players' bases in millimetres, or "rules" to keep the rules' own measure. */
export type BaseWidth = "rules" | "40" | "60";
export type Unit = "in" | "cm";

export interface Scale {
  /** A length in the table's own units, as players would measure it. */
  length(units: number): string;
  /** The size of a base. */
  base(width: number, depth: number): string;
  /** A text with its lengths converted. */
  text(text: string): string;
  /** The spacing of a grid over the table, in the table's units. */
  grid: number;
}

/** Wargamers take 25 mm for an inch, which keeps their moves whole. */
const millimetres = { in: 25, cm: 10 };
const rounded = (n: number) => String(Number(n.toFixed(n < 20 ? 1 : 0)));

export function scaleOf({ table, legend }: Board, width: BaseWidth, unit: Unit): Scale {
  const { measure = "", per_measure: per = 1, width: across = 0 } = table ?? {};
  const widths = Object.values(legend)
    .flatMap((entry) => entry.width ?? [])
    .sort((a, b) => a - b);
  const typical = widths[widths.length >> 1];
  // Millimetres to one of the table's units. Rules that measure in inches have a real size of their own.
  const inches = measure === "inches";
  const real = width !== "rules" && typical ? Number(width) / typical : inches ? millimetres.in / per : undefined;
  const step = real ? millimetres[unit] / real : per;
  const length = (units: number) => `${rounded(units / step)}${!real ? ` ${measure}` : unit === "in" ? "″" : " cm"}`;
  const written = new RegExp(`(\\d+(?:\\.\\d+)?)(?: ${measure}\\b${inches ? "|″| inch\\b" : ""})`, "g");
  const spacings = [1, 2, 3, 6, 12, 24, 200, 400, 600, 1200].map((n) => (real && unit === "cm" ? n * 5 : n) * step);
  return {
    length,
    base: (w, d) =>
      real ? `${Math.round(w * real)} × ${Math.round(d * real)} mm` : `${rounded(w / per)} × ${length(d)}`,
    text: (text) => (table ? text.replace(written, (_, n) => length(Number(n) * per)) : text),
    grid: spacings.find((spacing) => across / spacing <= 12) ?? across,
  };
}
