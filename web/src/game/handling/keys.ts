import { plus } from "../../board/geometry";
import { halfWidth, radius } from "../../board/hex/shape";
import { directions } from "../../board/roving";
import { useKeys } from "../../ui/hooks";
import type { Grasp } from "./grasp";
import type { Places } from "./places";

/** Free handling by keyboard. Each key changes a held plan, and Enter confirms it. Shift makes the steps small. */
export function useHandKeys(grasp: Grasp | undefined, places: Places, toggleRuler: () => void) {
  useKeys((event) => {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "r") return toggleRuler();
    if (!grasp?.selection.length) return;
    const { plan, tool } = grasp;
    const direction = directions[event.key];
    const numbered = grasp.tools[Number(key) - 1];
    const onTable = !!places.surface.measure;
    const elsewhere = (event.target as Element).closest("a, button:not(.hand-tool)");

    if (direction && tool) {
      const going = plan?.at && grasp.toolFor(plan.tool) === tool ? plan : undefined;
      const [from, [x, y]] = [going?.at ?? places.gripOf(grasp, tool), direction];
      const step = event.shiftKey ? 3 : 15;
      // Up from a hex is the line between two others, so the first step leans to one side.
      const lean = going ? 0 : 1;
      const at = plus(
        from,
        onTable ? { x: x * step, y: y * step } : { x: x * 2 * halfWidth + lean, y: y * 1.5 * radius },
      );
      grasp.propose(places.planFor(grasp, tool, at, going?.way.slice(0, -1)), "held");
    } else if (key === "q" || key === "e") {
      const heading = plan?.way.at(-1)?.heading;
      const angle =
        heading === undefined
          ? places.angleOf(places.ghostOf(grasp) ?? places.find(grasp.selection[0]))
          : heading / 100 + places.upright;
      const step = onTable ? (event.shiftKey ? 5 : 15) : 60;
      grasp.propose(places.turned(grasp, angle + (key === "q" ? -step : step)) ?? plan, "held");
    } else if (key === "w" && grasp.selection[0]) grasp.widen(grasp.selection[0]);
    else if (numbered?.form === "button") grasp.propose({ tool: numbered.key, way: [] }, "weighed");
    else if (numbered) grasp.pick(numbered.key);
    else if ((key === "enter" || key === " ") && grasp.stage === "held" && !elsewhere) grasp.confirm();
    else return;
    event.preventDefault();
  });
}
