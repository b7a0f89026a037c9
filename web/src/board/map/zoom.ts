import { useContext } from "preact/hooks";
import { Pixel } from "../Viewport";
import type { Chart } from "./chart";

/** The scale at which a whole map fills a laptop's window. Its signs are drawn for that. */
const usual = 0.5;

/**
 * How much to enlarge signs and names, so that they keep nearly one size on screen while the map is zoomed. It
 * changes in steps, since each step lays them out again.
 */
export function useMagnification(chart: Chart): number {
  const pixel = useContext(Pixel);
  // A crowded map has no room for its signs to grow much as it shrinks.
  const most = chart.size > 2 ? 4 : 2;
  // A still picture has no camera, and is small.
  const step = pixel === 1 ? most / 2 : Math.round(Math.log(pixel * usual) / Math.log(1.25));
  return 1.15 ** Math.min(most, step);
}
