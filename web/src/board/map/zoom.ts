import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Chart } from "./chart";

/** The scale at which a whole map fills a laptop's window. Its signs are drawn for that. */
const usual = 0.5;

/**
 * How much to enlarge the signs and names within `ref`, so that they keep nearly one size on screen while the map
 * is zoomed. It changes in steps, since each step lays them out again.
 */
export function useMagnification(chart: Chart) {
  // A crowded map has no room for signs to grow much as it shrinks.
  const least = chart.size > 2 ? -4 : -2;
  const ref = useRef<SVGGElement>(null);
  // A still picture is small, and has no camera to follow.
  const [step, setStep] = useState(least / 2);
  useLayoutEffect(() => {
    const camera = ref.current?.closest<SVGGElement>(".camera");
    if (!camera) return;
    const measure = () =>
      setStep(Math.max(least, Math.round(Math.log(new DOMMatrix(camera.style.transform).a / usual) / Math.log(1.25))));
    measure();
    const observer = new MutationObserver(measure);
    observer.observe(camera, { attributeFilter: ["style"] });
    return () => observer.disconnect();
  }, [least]);
  return { ref, magnification: 1.15 ** -step };
}
