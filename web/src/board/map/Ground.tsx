import { useId, useMemo } from "preact/hooks";
import type { Board, Tile } from "../../api/types";
import { liveryOf } from "../../art/livery";
import { between, distance, type Point, polyline, translate } from "../geometry";
import type { Chart, Way } from "./chart";
import { compassRose, peaks, rivers, seas, shores, world } from "./geography";
import { Lettering } from "./Lettering";
import { provinceNames } from "./names";
import { Sign } from "./Sign";
import { useMagnification } from "./zoom";

interface Props {
  board: Board;
  chart: Chart;
  tiles: readonly Tile[];
}

const coast = shores.map((shore) => `${polyline(shore)}Z`).join("");

/** The map without its armies: sea and land, provinces, links, spaces with their markers. */
export function Ground({ board, chart, tiles }: Props) {
  const magnification = useMagnification(chart);
  return useMemo(
    () => <Drawn board={board} chart={chart} tiles={tiles} magnification={magnification} />,
    [board, chart, tiles, magnification],
  );
}

function Drawn({ board, chart, tiles, magnification }: Props & { magnification: number }) {
  const ashore = useId();
  const scale = chart.size * magnification;
  const names = useMemo(() => provinceNames(chart, magnification), [chart, magnification]);
  const scenery = useMemo(() => <Scenery chart={chart} />, [chart]);
  const borders = useMemo(() => [...chart.provinces.outlines.values()].join(""), [chart]);
  const colourOf = (province: string | undefined) => {
    const side = tiles.find((tile) => province && tile.province === province)?.side;
    return side ? `ruled ${liveryOf(board.sides, side).colour}` : "";
  };
  const idle = new Set(
    board.map?.provinces?.some(({ scores }) => scores)
      ? board.map.provinces.filter(({ scores }) => !scores).map(({ name }) => name)
      : [],
  );
  return (
    <g class={chart.size > 2 ? "chart sparse" : "chart"} style={{ "--pen": String(scale) }}>
      <rect class="chart-sea" {...world} />
      <path class="chart-shallows wide" d={coast} />
      <path class="chart-shallows" d={coast} />
      <path class="chart-land" d={coast} />
      <clipPath id={ashore}>
        <path d={coast} />
      </clipPath>
      <g clip-path={`url(#${ashore})`}>
        {[...chart.provinces.outlines].map(([name, d]) => (
          <g key={name} class={`province ${colourOf(name)} ${idle.has(name) ? "idle" : ""}`} data-province={name}>
            <path d={d} />
          </g>
        ))}
        <path class="borders" d={borders} />
        <path class="borders line" d={borders} />
      </g>
      <path class="chart-coast" d={coast} />
      {scenery}
      {chart.ways.map((way) => (
        <Route key={way.path} way={way} scale={scale} />
      ))}
      {[...chart.places].map(([name, place]) => (
        <Sign
          key={name}
          board={board}
          place={place}
          tiles={tiles.filter(
            ({ at, province }) =>
              at === name || (province === name && place.space.kind === "capital" && chart.size > 1),
          )}
          scale={scale}
        />
      ))}
      {names.map((name) => (
        <Lettering key={name.province} name={name} colour={colourOf(name.province)} />
      ))}
    </g>
  );
}

export function Route({ way: { link, path, middle }, scale }: { way: Way; scale: number }) {
  return (
    <g class={`way way-${link.kind}`}>
      <path d={path} />
      {(link.kind === "pass" || link.kind === "alps") && (
        <g class="crossing" transform={`${translate(middle)} scale(${scale})`}>
          <path d={link.kind === "alps" ? "M-15 8L-5 -12L1 -1L6 -8L15 8Z" : "M-9 6L0 -9L9 6Z"} />
        </g>
      )}
    </g>
  );
}

/** A smooth curve by way of some points. */
const flowing = (points: readonly Point[]) =>
  points
    .map((point, i) => {
      const to = between(point, points[i + 1] ?? point, 0.5);
      return i === 0 ? `M${point.x} ${point.y}` : `Q${point.x} ${point.y} ${to.x} ${to.y}`;
    })
    .join("");

function Scenery({ chart }: { chart: Chart }) {
  const places = [...chart.places.values()];
  return (
    <g>
      <path class="chart-river" d={rivers.map(flowing).join("")} />
      {peaks
        .filter((peak) => places.every((place) => distance(place, peak) > 27))
        .map((peak) => (
          <g
            key={`${peak.x} ${peak.y}`}
            class="chart-peak"
            transform={`${translate(peak)} scale(${peak.high ? 1.25 : 0.8})`}
          >
            <path d="M-15 8L-6 -4L0 -13L7 -2L15 8" />
            <path class="shaded" d="M0 -13L7 -2L15 8H3L4 1L-1 -4Z" />
          </g>
        ))}
      {seas.map(({ name, at, size, angle }) => (
        <text key={name} class="chart-name name-sea" transform={`${translate(at)} rotate(${angle})`} font-size={size}>
          {name}
        </text>
      ))}
      <g class="chart-rose" transform={translate(compassRose)}>
        <circle r="52" />
        <circle r="45" />
        {[45, 135, 225, 315, 0, 90, 180, 270].map((angle) => (
          <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 ? 0.62 : 1})`}>
            <path d="M0 -78L11 -11L0 0Z" />
            <path class="shaded" d="M0 -78L-11 -11L0 0Z" />
          </g>
        ))}
      </g>
    </g>
  );
}
