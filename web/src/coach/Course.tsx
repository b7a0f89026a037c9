import { useState } from "preact/hooks";
import type { Board, Review } from "../api/types";
import { liveryOf } from "../art/livery";
import { useNarrow } from "../ui/hooks";
import { percent } from "./words";

interface Props {
  board: Board;
  review: Review;
  /** The side whose chances go up the page. */
  side: number;
  onSeek(shown: number): void;
}

/** The chances of winning, turn by turn, and what they would have been with even luck. */
export function Course({ board, review: { course, lapses }, side, onSeek }: Props) {
  const [pointed, setPointed] = useState<number>();
  const [width, height, left, top] = [useNarrow() ? 340 : 820, 210, 38, 12];
  const own = (chance: number) => (side === 0 ? chance : 1 - chance);
  const x = (i: number) => left + ((width - left - 12) * i) / Math.max(1, course.length - 1);
  const y = (chance: number) => top + (height - 2 * top) * (1 - Math.min(1, Math.max(0, chance)));
  const line = (chances: number[]) => chances.map((c, i) => `${i ? "L" : "M"}${x(i)} ${y(own(c))}`).join("");
  const played = line(course.map(({ chance }) => chance));
  const [mine, theirs] = [board.sides[side], board.sides[1 - side]];
  const nearest = ({ currentTarget, clientX }: MouseEvent) => {
    const box = (currentTarget as SVGElement).getBoundingClientRect();
    const i = Math.round((((clientX - box.left) / box.width) * width - left) / (x(1) - left));
    return Math.min(Math.max(i, 0), course.length - 1);
  };
  const point = course[pointed ?? -1];
  const area = (id: string | undefined, edge: number) => (
    <path
      class={`adviser-share ${liveryOf(board.sides, id ?? "").colour}`}
      d={`${played}L${x(course.length - 1)} ${y(edge)}H${left}Z`}
    />
  );

  return (
    <figure class="adviser-course">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the history's own controls do the same by keyboard. */}
      <svg
        viewBox={`0 0 ${width} ${height + 8}`}
        role="img"
        aria-label={`${mine?.name}'s chance of winning, turn by turn`}
        onMouseMove={(event) => setPointed(nearest(event))}
        onMouseLeave={() => setPointed(undefined)}
        onClick={(event) => onSeek(course[nearest(event)]?.at ?? 0)}
      >
        {area(mine?.id, 0)}
        {area(theirs?.id, 1)}
        {[0, 0.5, 1].map((chance) => (
          <g key={chance} class="adviser-gridline">
            <path d={`M${left} ${y(chance)}H${width - 12}`} />
            <text x={left - 5} y={y(chance) + 4}>
              {percent(chance)}
            </text>
          </g>
        ))}
        <g class="adviser-axis">
          <text x={left + 6} y={y(1) + 16}>
            {theirs?.name}'s chance
          </text>
          <text x={left + 6} y={y(0) - 7}>
            {mine?.name}'s chance
          </text>
          <text x={left} y={height + 4}>
            First turn
          </text>
          <text x={width - 12} y={height + 4} text-anchor="end">
            The end
          </text>
        </g>
        <path class="adviser-even" d={line(course.map(({ chance, luck }) => chance - luck))} />
        <path class="adviser-played" d={played} />
        {point && <path class="adviser-cursor" d={`M${x(pointed ?? 0)} ${y(0)}V${y(1)}`} />}
        {lapses
          .filter((lapse) => lapse.side === side)
          .map(({ at }, n) => {
            const i = course.findLastIndex((turn) => turn.at <= at);
            return (
              <g key={at} class="adviser-number" transform={`translate(${x(i)} ${y(own(course[i]?.chance ?? 0))})`}>
                <rect x={-10} y={-10} width={20} height={20} rx={10} />
                <text y={4}>{n + 1}</text>
              </g>
            );
          })}
      </svg>
      <figcaption>
        {point ? (
          <span>
            <b>{percent(own(point.chance))}</b> {point.title}
          </span>
        ) : (
          <>
            <span class="adviser-legend">{mine?.name}'s chance of winning</span>
            <span class="adviser-legend adviser-even">With even luck</span>
            <span>Pick a turn to see it on the board.</span>
          </>
        )}
      </figcaption>
    </figure>
  );
}
