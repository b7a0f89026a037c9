// Drawn terrain for a measured table. Each feature is painted to its true edge, since the rules measure to it.
import type { ComponentChildren } from "preact";
import type { Legend } from "../../api/types";
import { Strokes } from "../../art/drawing";
import { laurel } from "../../art/emblems";
import { bush, house, peak, pen, reeds, rock, tent, tree } from "../../art/scenery";
import { between, boxAround, centre, distance, type Point, polygon, polyline, scatter, translate } from "../geometry";
import { type Area, legs, middleOf, nearest, rim, strewn } from "./areas";

/** Paints an area, with a border astride its edge. */
function paint({ shape, line, width }: Area, colour: string, edge: string, border = 1.5, dashes?: string) {
  if (shape.length > 0)
    return <path d={polygon(shape)} fill={colour} stroke={edge} stroke-width={border} stroke-dasharray={dashes} />;
  return (
    <g fill="none">
      <path d={polyline(line)} stroke={edge} stroke-width={width + border} />
      <path d={polyline(line)} stroke={colour} stroke-width={Math.max(1, width - border)} />
    </g>
  );
}

function strew(area: Area, pitch: number, margin: number, ...things: ComponentChildren[]) {
  const places = strewn(area, pitch, margin);
  return (places.length > 0 ? places : [middleOf(area)]).map((p) => (
    <g key={`${p.x} ${p.y}`} transform={`${translate(p)} scale(${0.8 + scatter(p, 3) * 0.3})`}>
      {things[Math.floor(scatter(p, 4) * things.length)]}
    </g>
  ));
}

export const ripples = (area: Area, pitch: number, colour: string) =>
  pen(
    strewn(area, pitch, 9)
      .map((p) => `M${p.x - 8} ${p.y}q2 -3.5 4 0t4 0t4 0t4 0`)
      .join(""),
    colour,
  );

/** An outline with its corners rubbed down a number of times. */
function worn(points: readonly Point[], times: number): readonly Point[] {
  const rubbed = (p: Point, i: number) =>
    between(p, between(points.at(i - 1) ?? p, points[(i + 1) % points.length] ?? p, 0.5), 0.7);
  return times === 0 ? points : worn(points.map(rubbed), times - 1);
}

/** Contours and hachures that rise to the crest, or with none, to the middle. */
function slopes(area: Area, colours: readonly string[], ink: string) {
  const top = (p: Point) => (area.line.length > 1 ? nearest(legs(area.line), p) : middleOf(area));
  const foot = rim(area.shape, 7);
  const hachure = (p: Point, i: number) =>
    polyline([p, between(p, top(p), Math.min(0.4, (i % 2 ? 7 : 13) / (distance(p, top(p)) || 1)))]);
  return (
    <>
      {colours.map((colour, i) => (
        <path
          key={colour}
          d={polygon(worn(foot, i * 5).map((p) => between(p, top(p), i / (colours.length + 0.2))))}
          fill={colour}
          stroke={ink}
          stroke-opacity={i === 0 ? 0.8 : 0.25}
        />
      ))}
      {pen(foot.map(hachure).join(""), ink, 0.9)}
      {area.line.length > 1 && <path class="crest" d={polyline(area.line)} stroke={ink} />}
    </>
  );
}

/** Arrowheads along a strip, which point across it and away from the middle of the table. */
function arrows({ shape }: Area) {
  const box = boxAround(shape, 0);
  const middle = centre(box);
  const upright = box.height > box.width;
  const angle = upright ? Math.sign(middle.x) * 90 : middle.y > 0 ? 180 : 0;
  const count = Math.ceil(Math.max(box.width, box.height) / 48);
  return Array.from({ length: count }, (_, i) => (i + 0.5) / count).map((share) => {
    const at = upright ? { x: middle.x, y: box.y + share * box.height } : { x: box.x + share * box.width, y: middle.y };
    return (
      <path
        key={share}
        d="M0 -7L11 7H4V16H-4V7H-11Z"
        transform={`${translate(at)} rotate(${angle})`}
        fill="var(--side)"
        stroke="#fffbe0"
      />
    );
  });
}

/** The kinds of terrain, in the order of painting. */
const kinds: Readonly<Record<string, (area: Area) => ComponentChildren>> = {
  shoal: (a) => [
    paint(a, "#a5cbc6", "#d9e8d4", 2, "2 5"),
    strew(a, 22, 5, pen("M-3 0h.1M2 -2h.1M3 3h.1", "#a8935c", 2)),
  ],
  sea: (a) => [paint(a, "#6c9fb6", "#e9dcab", 6), ripples(a, 40, "#c4dfe6")],
  lake: (a) => [paint(a, "#8ab8b8", "#5a9096", 2), ripples(a, 32, "#e0f0f0")],
  shore: (a) => [paint(a, "#e2d3a0", "#cfe5df", 6), strew(a, 46, 12, bush, rock, bush, tree)],
  island: (a) => [
    paint(a, "none", "#b5d6d466", 20),
    paint(a, "#c9c48c", "#ecdfae", 6),
    strew(a, 30, 14, tree, rock, bush),
  ],
  hill: (a) => slopes(a, ["#c9b276", "#d2bb7f", "#dcc68c", "#e6d29b"], "#7a5a26"),
  "steep-hill": (a) => [slopes(a, ["#a3947a", "#b0a187", "#bdaf95"], "#4b4034"), strew(a, 46, 24, peak, rock)],
  rough: (a) => [paint(a, "#c6b890", "#7d7052", 1.5, "5 4"), strew(a, 25, 8, rock, bush, bush)],
  marsh: (a) => [paint(a, "#a7bd9c", "#5f8672", 1.5, "5 4"), strew(a, 26, 9, reeds)],
  river: (a) => [paint(a, "#7eadbd", "#5b8796", 2.5), ripples(a, 27, "#e0f0f0")],
  ford: (a) => [paint(a, "#bcd3c8", "#8a9c84", 1.5, "3 3"), strew(a, 13, 4, <ellipse class="stone" rx="4" ry="2.8" />)],
  road: (a) => [
    paint(a, "#e6d5a6", "#a88d58"),
    a.shape.length === 0 && <path key="rut" class="rut" d={polyline(a.line)} />,
  ],
  bridge: (a) => [paint(a, "#c9a66b", "#4d3416", 3), strew(a, 11, 4, pen("M-4 0H4", "#7d5a30"))],
  wood: (a) => [paint(a, "#93a967", "#55703a"), strew(a, 23, 9, tree)],
  village: (a) => [paint(a, "#d9c496", "#7d5a30", 2), strew(a, 30, 13, house)],
  camp: (a) => [
    paint(a, "#c8a878", "var(--side)", 2),
    paint(a, "none", "var(--side-dark)", 5, "3 2.5"),
    strew(a, 27, 14, tent),
  ],
  zone: (a) => paint(a, "#fffbe01c", "var(--side)", 2, "8 5"),
  exit: (a) => [paint(a, "#fffbe055", "var(--side)", 1.5), arrows(a)],
  objective: (a) => [
    paint(a, "#ffd86722", "var(--side)", 2.5, "8 5"),
    <g key="wreath" class="objective" transform={`${translate(middleOf(a))} translate(-22 -22) scale(.44)`}>
      <Strokes drawing={laurel} />
    </g>,
  ],
};

const order = Object.keys(kinds);

/** Where a kind comes in the order of painting. One that has no picture lies on top. */
export const layer = (legend: Legend | undefined) => order.indexOf(legend?.icon ?? "") + 1 || order.length + 1;

export function Terrain({ legend, area }: { legend: Legend | undefined; area: Area }) {
  const kind = kinds[legend?.icon ?? ""];
  if (kind) return <>{kind(area)}</>;
  return (
    <>
      {paint(area, "#fffbe033", "var(--side)", 2, "8 5")}
      <text class="tile-code" transform={translate(middleOf(area))}>
        {legend?.code ?? legend?.name}
      </text>
    </>
  );
}
