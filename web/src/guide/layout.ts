// Finds what a step points at on the screen, and a place for its card that hides little.
import type { Box, Point } from "../board/geometry";

/** What each of a step's points stands for. The first selector that matches something visible is used. */
const targets: Readonly<Record<string, readonly string[]>> = {
  hand: [".dock .hand"],
  choices: [".stage .target", ".stage .piece.ready:not(.minor) .halo", ".stage .piece.ready .halo", ".dock .answers"],
  answers: [".dock .answers .button"],
  undo: [".dock .undo"],
  odds: [".odds", ".stage .target", ".stage .piece.ready .halo"],
  dice: [".tray"],
  score: [".armies"],
};

/** What the card should not cover, and how much each matters. */
const obstacles = [
  [".stage .target, .stage .piece:is(.ready, .selected)", 12],
  [".odds, .inspector.open, .notice", 8],
  [".stage .piece, .tray", 3],
] as const;

/** More things than this are ringed as one, as are things whose rings would cross. */
const mostRings = 6;
const margin = 8;

function boxesOf(selector: string): Box[] {
  return [...document.querySelectorAll(selector)]
    .filter((element) => element instanceof SVGElement || element.checkVisibility({ opacityProperty: true }))
    .map((element) => element.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map(({ x, y, width, height }) => ({ x, y, width, height }));
}

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

function union(boxes: readonly Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((b) => b.x)), Math.min(...boxes.map((b) => b.y))];
  const [right, bottom] = [Math.max(...boxes.map((b) => b.x + b.width)), Math.max(...boxes.map((b) => b.y + b.height))];
  return { x, y, width: right - x, height: bottom - y };
}

/** The boxes to ring for a step's point. `subject` is the id of the piece that its event was about. */
export function ringsFor(point: string | undefined, subject: string | undefined): Box[] {
  const selectors = point === "subject" ? [`.stage [data-piece="${CSS.escape(subject ?? "")}"]`] : targets[point ?? ""];
  const boxes = selectors?.map(boxesOf).find((some) => some.length > 0) ?? [];
  const crossing = boxes.some((box, i) => boxes.slice(0, i).some((other) => overlap(box, other) > 0));
  return boxes.length > mostRings || crossing ? [union(boxes)] : boxes;
}

/** The point of a box that is nearest to the middle of another. */
const facing = (box: Box, other: Box): Point => ({
  x: Math.max(box.x, Math.min(box.x + box.width, other.x + other.width / 2)),
  y: Math.max(box.y, Math.min(box.y + box.height, other.y + other.height / 2)),
});

/** The shortest line from the card to one of the rings. */
export function leader(card: Box, rings: readonly Box[]): { from: Point; to: Point; length: number } | undefined {
  return rings
    .map((ring) => {
      const to = facing(ring, card);
      const from = facing(card, { ...to, width: 0, height: 0 });
      return { from, to, length: Math.hypot(to.x - from.x, to.y - from.y) };
    })
    .sort((a, b) => a.length - b.length)[0];
}

/** A place over the board for a card of some size. It stays where it `was` unless another place is clearly better. */
export function placeFor(size: Omit<Box, "x" | "y">, rings: readonly Box[], was: Point | undefined): Box {
  const [stage = { x: 0, y: 0, width: innerWidth, height: innerHeight }] = boxesOf(".stage");
  const avoided = [
    ...rings.map((box) => ({ box, weight: 12 })),
    ...obstacles.flatMap(([selector, weight]) => boxesOf(selector).map((box) => ({ box, weight }))),
  ];
  const cost = (card: Box) =>
    avoided.reduce((sum, { box, weight }) => sum + weight * overlap(card, box), 0) +
    8 * Math.abs((leader(card, rings)?.length ?? Math.abs(card.x - stage.x - (stage.width - size.width) / 2)) - 36);
  const along = (start: number, room: number) =>
    Array.from({ length: 21 }, (_, i) => Math.round(start + margin + (Math.max(0, room - 2 * margin) * i) / 20));
  const [xs, ys] = [along(stage.x, stage.width - size.width), along(stage.y, stage.height - size.height)];
  const places = ys.flatMap((y) => xs.map((x) => ({ x, y, ...size })));
  const stay = (card: Box) => (card.x === was?.x && card.y === was.y ? 4000 : 0);
  return places.map((card) => ({ card, cost: cost(card) - stay(card) })).reduce((a, b) => (b.cost < a.cost ? b : a))
    .card;
}
