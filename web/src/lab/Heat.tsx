import { useMemo, useState } from "preact/hooks";
import type { Board, Figures, LabSpot, Sample, Scene } from "../api/types";
import { translate, viewBox } from "../board/geometry";
import { surfaceOf } from "../board/surface";
import { Segments } from "../ui/Segments";
import { gameCount } from "./words";

interface Props {
  board: Board;
  scene: Scene;
  figures: Figures;
  sample: Sample;
}

/** From straw through crimson to nearly black: darker is always more. */
const glow = (heat: number) => `hsl(${48 - 56 * heat} ${95 - 20 * heat}% ${72 - 48 * heat}%)`;

/** Where units fall, drawn on the game's own ground. */
export function Heat({ board, scene, figures, sample }: Props) {
  const [side, setSide] = useState("");
  const surface = useMemo(() => surfaceOf(board), [board]);
  const ground = useMemo(() => surface.ground(scene.tiles), [surface, scene]);
  const units = ({ units: [a, b] }: LabSpot) => (side === figures.sides[0].id ? a : side ? b : a + b);
  const spots = sample.falls.filter(units).sort((a, b) => units(a) - units(b));
  const most = Math.max(1, ...spots.map(units));
  const square = surface.measure ? (sample.square ?? 0) * surface.measure.scale : 0;
  const size = board.map ? surface.bounds.width / 50 : Math.min(square * 0.42 || 22, surface.bounds.width / 50);
  const rate = (spot: LabSpot) => (100 * units(spot)) / sample.games;
  return (
    <section class="paper lab-wide lab-heat">
      <header>
        <div>
          <h2>Where units fall</h2>
          <p class="kind">Units lost at each place for every 100 games, from the first {gameCount(sample.games)}.</p>
        </div>
        <Segments
          label="Whose losses"
          options={[{ value: "", label: "Both" }, ...figures.sides.map(({ id, name }) => ({ value: id, label: name }))]}
          value={side}
          onChange={setSide}
        />
      </header>
      <svg class="board-picture" viewBox={viewBox(surface.bounds)} role="img" aria-label="A heat map of losses">
        {ground}
        {spots.map((spot) => {
          const heat = (units(spot) / most) ** 0.7;
          const paint = { fill: glow(heat), "fill-opacity": 0.1 + 0.85 * heat };
          const at = spot.cell ? surface.point(spot.cell) : (surface.measure?.toBoard(spot) ?? spot);
          return (
            <g key={`${spot.cell} ${spot.x} ${spot.y}`} class="lab-spot" transform={translate(at)}>
              <title>{`${spot.cell ?? "Here"}: ${rate(spot).toFixed(1)} in 100 games`}</title>
              {square ? (
                <rect x={-square / 2} y={-square / 2} width={square} height={square} {...paint} />
              ) : board.map ? (
                <circle r={size * (0.45 + 1.1 * heat)} {...paint} />
              ) : (
                <path d={surface.outline} {...paint} />
              )}
              {rate(spot) >= 0.5 && heat > (board.map ? 0.3 : 0.12) && (
                <text font-size={size} class={heat > 0.68 ? "lab-hot" : ""}>
                  {Math.round(rate(spot))}
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </section>
  );
}
