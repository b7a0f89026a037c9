/** A drawing is a list of strokes in a box 100 units square, in the manner of a figure on a vase. */
export type Drawing = readonly Stroke[];

interface Stroke {
  kind: "fill" | "line" | "cut" | "plate" | "hole";
  d: string;
  width?: number;
  transform?: string;
}

/** A solid shape in the current colour. */
export const fill = (d: string): Stroke => ({ kind: "fill", d });
/** A line in the current colour. */
export const line = (d: string, width: number): Stroke => ({ kind: "line", d, width });
/** A line incised in the colour of the field behind. */
export const cut = (d: string, width = 2): Stroke => ({ kind: "cut", d, width });
/** A solid shape with an incised outline, which sets it in front of the rest. */
export const plate = (d: string): Stroke => ({ kind: "plate", d });
/** A shape in the colour of the field behind. */
export const hole = (d: string): Stroke => ({ kind: "hole", d });

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export const placed = (transform: string, drawing: Drawing): Drawing =>
  drawing.map((stroke) => ({ ...stroke, transform: `${transform} ${stroke.transform ?? ""}` }));

/** A shaft from one point to another, with a leaf-shaped head at the second. */
export function spear(x1: number, y1: number, x2: number, y2: number, width = 2.8): Drawing {
  const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return [
    line(`M${x1} ${y1}L${x2} ${y2}`, width),
    ...placed(`translate(${x2} ${y2}) rotate(${angle})`, [fill("M6 0L-6 -4L-10 0L-6 4Z")]),
  ];
}

export function Strokes({ drawing }: { drawing: Drawing }) {
  return (
    <>
      {drawing.map(({ kind, d, width, transform }) => (
        <path key={`${kind}${d}${transform}`} class={`ink-${kind}`} d={d} stroke-width={width} transform={transform} />
      ))}
    </>
  );
}

/** A drawing as a picture of its own, for use outside the board. */
export function Picture({ drawing }: { drawing: Drawing }) {
  return (
    <svg class="picture" viewBox="0 0 100 100" aria-hidden="true">
      <Strokes drawing={drawing} />
    </svg>
  );
}
