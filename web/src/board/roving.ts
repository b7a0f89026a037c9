export const directions: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function middle(element: Element): [number, number] {
  const box = (element.firstElementChild ?? element).getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/** Moves the focus to the next or the previous place or piece that can be chosen. Arrows cannot tell apart two in one place. */
export function cycle(by: 1 | -1) {
  const stops = [...document.querySelectorAll<SVGElement>(".window :is(.target, .piece.ready, .piece.selected)")];
  const at = stops.indexOf(document.activeElement as SVGElement);
  stops.at((at < 0 && by < 0 ? -1 : at + by) % stops.length)?.focus();
}

/** Moves the focus to the nearest piece or target in the direction of an arrow key. */
export function rove(event: KeyboardEvent) {
  const direction = directions[event.key];
  if (!direction) return;
  event.preventDefault();
  const [x, y] = middle(event.target as Element);
  let [best, least]: [SVGElement | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const other of (event.currentTarget as Element).querySelectorAll<SVGElement>("[data-cell]")) {
    const [ox, oy] = middle(other);
    const ahead = (ox - x) * direction[0] + (oy - y) * direction[1];
    const aside = Math.abs((ox - x) * direction[1] - (oy - y) * direction[0]);
    if (ahead > 2 && ahead + 2 * aside < least) [best, least] = [other, ahead + 2 * aside];
  }
  best?.focus();
}
