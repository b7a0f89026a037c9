// What a question or a lens draws on the spaces of a map.
import type { Overlay } from "../../api/types";
import { translate } from "../geometry";
import type { Surface } from "../surface";
import type { TargetsProps } from "../Targets";
import { chartOn } from "./chart";
import { radiusOf } from "./names";
import { useMagnification } from "./zoom";

/** The spaces that can be chosen. */
export function Rings({ surface, choices, pointed }: TargetsProps) {
  const chart = chartOn(surface);
  const magnification = useMagnification(chart);
  return (
    <g class="rings">
      {[...chart.places].map(([cell, place]) => {
        const here = choices.filter((choice) => choice.cell === cell);
        const look = `look-${here[0]?.look ?? "move"} ${cell === pointed ? "pointed" : ""}`;
        return (
          here.length > 0 && (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
            <g
              key={cell}
              class={`target ${look}`}
              transform={`${translate(place)} scale(${chart.size * magnification})`}
              data-cell={cell}
              role="button"
              tabindex={0}
              aria-label={here.map((choice) => choice.label).join(", or ")}
            >
              <circle class="ring-edge" r={radiusOf(place) + 8} />
              <circle class="ring" r={radiusOf(place) + 8} />
            </g>
          )
        );
      })}
    </g>
  );
}

export function Washes({ surface, overlays }: { surface: Surface; overlays: readonly Overlay[] }) {
  const chart = chartOn(surface);
  const magnification = useMagnification(chart);
  return (
    <g class="overlays washes">
      {overlays.map(({ kind, cells }, i) => (
        <g key={i} class={`overlay overlay-${kind}`}>
          {cells?.map((cell) => {
            const place = chart.places.get(cell);
            return (
              place && (
                <g key={cell} transform={`${translate(place)} scale(${chart.size * magnification})`}>
                  <circle r={radiusOf(place) + 13} />
                  {kind === "loss" && <path class="cross" d="M-15 -15L15 15M15 -15L-15 15" />}
                </g>
              )
            );
          })}
        </g>
      ))}
    </g>
  );
}
