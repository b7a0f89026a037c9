import type { Choice, Piece } from "../api/types";
import { between, distance, type Point, polyline, translate } from "./geometry";
import type { Surface } from "./surface";

export interface TargetsProps {
  surface: Surface;
  pieces: readonly Piece[];
  choices: readonly Choice[];
  pointed: string | undefined;
}

/** The cells that the selected piece can move to or strike at. */
export function Targets({ surface, choices, pointed }: TargetsProps) {
  const cells = new Map<string, Choice[]>();
  for (const choice of choices) if (choice.cell) cells.set(choice.cell, [...(cells.get(choice.cell) ?? []), choice]);
  return (
    <g>
      {[...cells].map(([cell, here]) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
        <g
          key={cell}
          class={`target look-${here[0]?.look ?? "move"} ${cell === pointed ? "pointed" : ""}`}
          transform={translate(surface.point(cell))}
          data-cell={cell}
          role="button"
          tabindex={0}
          aria-label={here.map((choice) => choice.label).join(", or ")}
        >
          <path class="target-cell" d={surface.outline} />
          {here[0]?.odds ? <Sights /> : <circle class="target-dot" r="8" />}
        </g>
      ))}
    </g>
  );
}

const Sights = () => <path class="sights" d="M0 -37L-7 -48H7ZM0 37L-7 48H7ZM-34 0L-45 -7V7ZM34 0L45 -7V7Z" />;

/** An arrow along some points. A shot is bowed and broken, to tell it from a blow or a march. */
export function Arrow({ points, look }: { points: readonly Point[]; look: string }) {
  const [first, second, last, previous] = [points[0], points[1], points.at(-1), points.at(-2)];
  if (!first || !second || !last || !previous || distance(previous, last) === 0) return null;
  const start = between(first, second, 22 / distance(first, second));
  const end = between(last, previous, (look === "attack" || look === "fire" ? 34 : 14) / distance(previous, last));
  const bend = {
    x: (start.x + end.x + (end.y - start.y) * 0.3) / 2,
    y: (start.y + end.y - (end.x - start.x) * 0.3) / 2,
  };
  const [d, from] =
    look === "fire"
      ? [`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`, bend]
      : [polyline([start, ...points.slice(1, -1), end]), previous];
  const angle = (Math.atan2(end.y - from.y, end.x - from.x) * 180) / Math.PI;
  return (
    <g class={`arrow look-${look}`}>
      <path class="arrow-edge" d={d} />
      <path class="arrow-shaft" d={d} />
      <path class="arrow-head" d="M16 0L-7 -13L-3 0L-7 13Z" transform={`${translate(end)} rotate(${angle})`} />
    </g>
  );
}
