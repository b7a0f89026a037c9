import type { Overlay } from "../api/types";
import { translate } from "./geometry";
import type { Surface } from "./surface";

/** Areas that explain a decision, as a wash on each of their cells. */
export function Overlays({ surface, overlays }: { surface: Surface; overlays: readonly Overlay[] }) {
  return (
    <g class="overlays">
      {overlays.map(({ kind, cells }, i) => (
        <g key={i} class={`overlay overlay-${kind}`}>
          {cells?.map((cell) => (
            <path key={cell} d={surface.outline} transform={translate(surface.point(cell))} />
          ))}
        </g>
      ))}
    </g>
  );
}
