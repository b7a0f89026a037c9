/** How a side is told from the other: by colour, by the shape of its pieces, and by dark figures in place of pale ones. */
export interface Livery {
  /** The CSS classes that set the side's colours. */
  colour: string;
  block: string;
  medallion: string;
}

const colours: Readonly<Record<string, string>> = { rome: "red", carthage: "purple", syracuse: "blue" };
const spareColours = ["green", "ochre"];

const square = {
  block: "M-24 -29H24Q29 -29 29 -24V26Q29 31 24 31H-24Q-29 31 -29 26V-24Q-29 -29 -24 -29Z",
  medallion: "M-8 -18H8L18 -8V8L8 18H-8L-18 8V-8Z",
};
const arched = {
  block: "M-29 -5A29 28 0 0 1 29 -5V26Q29 31 24 31H-24Q-29 31 -29 26Z",
  medallion: "M-18 0A18 18 0 1 0 18 0A18 18 0 1 0 -18 0Z",
};

export function liveryOf(sides: readonly { id: string }[], id: string): Livery {
  const index = sides[1]?.id === id ? 1 : 0;
  const hue = `side-${colours[id] ?? spareColours[index]}`;
  return index === 0 ? { colour: hue, ...square } : { colour: `${hue} second`, ...arched };
}

/** A small blank piece that stands for a side in text. */
export function SideMark({ livery }: { livery: Livery }) {
  return (
    <svg class={`side-mark ${livery.colour}`} viewBox="-34 -36 68 70" aria-hidden="true">
      <path d={livery.block} />
    </svg>
  );
}
