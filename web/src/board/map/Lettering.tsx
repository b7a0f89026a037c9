import type { Name } from "./names";

/** A name on the map. */
export function Lettering({ name: { x, y, lines, size, kind }, colour = "" }: { name: Name; colour?: string }) {
  return (
    <g class={`chart-name name-${kind} ${colour}`} font-size={size}>
      {lines.map((line, i) => (
        <text key={i} x={x} y={y + (i - (lines.length - 1) / 2) * size}>
          {line}
        </text>
      ))}
    </g>
  );
}
