import type { Board, Choice, Scene } from "../api/types";
import type { Choosing } from "./choosing";

/**
 * A map's choices often name a space and no piece. This marks the general who is on the march, and stands in for a
 * selection, so that the camera shows where he can go.
 */
export function onMap(choosing: Choosing, { map }: Board, scene: Scene, side: string): Choosing {
  const { targets, selected, ready } = choosing;
  if (!map || selected || ready.size > 0 || targets.length === 0) return choosing;
  const start = targets[0]?.path?.[0];
  const [general, rival] = scene.pieces.filter((p) => p.at === start && p.side === side && p.leader && !p.with);
  const linked = (a: string | undefined, b: string | undefined) =>
    map.links.some(({ from, to }) => (from === a && to === b) || (from === b && to === a));
  const sails = ({ path = [] }: Choice) => !linked(path.at(-2), path.at(-1));
  // Showing every port would leave a phone's map too small to touch.
  if (general && targets.some(sails))
    return { ...choosing, ready: new Set([general.id]), promising: new Set([general.id]) };
  return { ...choosing, selected: general && !rival ? general.id : "nobody" };
}
