export const percent = (chance: number) => `${Math.round(100 * chance)}%`;

/** A difference between two chances, without its sign. */
export function points(difference: number) {
  const size = Math.abs(100 * difference);
  const figure = size < 3 ? size.toFixed(1) : size.toFixed(0);
  return `${figure} points`;
}

export const signed = (difference: number) => `${difference < 0 ? "−" : "+"}${Math.abs(Math.round(100 * difference))}`;
