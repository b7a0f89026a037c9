import { useMemo } from "preact/hooks";
import type { Overlay } from "../../api/types";
import type { Surface } from "../surface";
import { area } from "./shape";

/** Overlays on a large grid, each with one outline. */
export function Areas({ surface, overlays }: { surface: Surface; overlays: readonly Overlay[] }) {
  return (
    <g class="overlays areas">
      {overlays.map(({ kind, cells }, i) => (
        <Area key={i} surface={surface} kind={kind} cells={cells} />
      ))}
    </g>
  );
}

function Area({ surface, kind, cells }: { surface: Surface; kind: string; cells: string[] | undefined }) {
  const d = useMemo(() => area(cells?.map((cell) => surface.point(cell)) ?? []), [surface, cells]);
  return <path class={`overlay overlay-${kind}`} d={d} />;
}
