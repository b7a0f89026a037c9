import type { Box } from "./geometry";

/** The ruled parchment that a battlefield lies on. */
export function Mat({ bounds: { x, y, width, height } }: { bounds: Box }) {
  return (
    <>
      <rect class="mat" x={x + 2} y={y + 2} width={width - 4} height={height - 4} rx="6" />
      <rect class="mat-rule" x={x + 8} y={y + 8} width={width - 16} height={height - 16} rx="2" />
    </>
  );
}
