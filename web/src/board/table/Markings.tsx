// What is drawn on a measured table to explain a decision.
import type { Overlay } from "../../api/types";
import { Strokes } from "../../art/drawing";
import { crossedSwords } from "../../art/emblems";
import { type Point, polygon, translate } from "../geometry";
import type { Surface } from "../surface";
import type { TargetsProps } from "../Targets";
import { grown } from "./areas";
import { corners } from "./measure";

/** Overlays of one kind make one path, so that ground which several cover is no darker. */
export function TableOverlays({ surface: { measure }, overlays }: { surface: Surface; overlays: readonly Overlay[] }) {
  if (!measure) return null;
  const paths = new Map<string, string>();
  for (const { kind, shape = [], radius = 0 } of overlays)
    paths.set(kind, (paths.get(kind) ?? "") + grown(shape.map(measure.toBoard), radius * measure.scale));
  return (
    <g class="overlays" clip-path="url(#overlaid)">
      <clipPath id="overlaid">
        <rect {...measure.field} />
      </clipPath>
      {[...paths].map(([kind, d]) => (
        <path key={kind} class={`overlay overlay-${kind}`} d={d} />
      ))}
    </g>
  );
}

/** The bases that the selected one can strike at or join. */
export function TableTargets({ surface: { measure }, pieces, choices, pointed }: TargetsProps) {
  return (
    <g class="base-targets">
      {pieces.map((piece) => {
        const here = choices.filter((choice) => choice.cell === piece.id);
        const base = here.length > 0 && measure?.footprint(piece);
        return (
          base && (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
            <g
              key={piece.id}
              class={`target look-${here[0]?.look ?? "move"} ${piece.id === pointed ? "pointed" : ""}`}
              data-cell={piece.id}
              role="button"
              tabindex={0}
              aria-label={here.map((choice) => choice.label).join(", or ")}
            >
              <path
                class="target-cell"
                d={polygon(corners({ ...base, width: base.width + 5, depth: base.depth + 5 }))}
              />
            </g>
          )
        );
      })}
    </g>
  );
}

/** Marks a fight between bases that touch, where an arrow has no room. */
export function Clash({ at }: { at: Point }) {
  return (
    <g class="clash" transform={translate(at)}>
      <circle r="11" />
      <g transform="translate(-7.5 -7.5) scale(.15)">
        <Strokes drawing={crossedSwords} />
      </g>
    </g>
  );
}
