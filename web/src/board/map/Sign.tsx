import type { Board, Tile } from "../../api/types";
import { Strokes } from "../../art/drawing";
import { liveryOf } from "../../art/livery";
import { translate } from "../geometry";
import { anchor, citadel, drawingOf, hut, walls } from "./art";
import type { Place } from "./chart";
import { harbourOf, radiusOf } from "./names";

interface Props {
  board: Board;
  place: Place;
  tiles: readonly Tile[];
  scale: number;
}

/** A space and its markers. Its holder shows in its colour, and in the shape of the marker or of the gate. */
export function Sign({ board, place, tiles, scale }: Props) {
  const { kind, port, name } = place.space;
  const iconOf = (tile: Tile) => board.legend[tile.kind]?.icon;
  const isHolding = (tile: Tile) => iconOf(tile) === "control" || iconOf(tile) === "tribe";
  const holder = tiles.find((tile) => isHolding(tile) && tile.side)?.side;
  const livery = holder ? liveryOf(board.sides, holder) : undefined;
  const tribe = tiles.some((tile) => iconOf(tile) === "tribe");
  const building = kind === "capital" ? citadel : kind === "city" ? walls : tribe ? hut : undefined;
  const radius = radiusOf(place);
  return (
    <g class={`sign sign-${kind} ${livery ? `ruled ${livery.colour}` : ""}`} data-space={name}>
      {port && <path class="anchor" d={anchor} transform={`${translate(harbourOf(place, scale))} scale(${scale})`} />}
      <g transform={`${translate(place)} scale(${scale})`}>
        {tiles.some((tile) => iconOf(tile) === "siege") && <circle class="siege-lines" r={radius + 11} />}
        {building && <path class={`building ${tribe ? "hut" : ""}`} d={building} />}
        {building && livery && <path class="gate" d={livery.block} transform="translate(0 6) scale(.2)" />}
        {!building && livery && <path class="control" d={livery.block} transform="scale(.38)" />}
        {!building && !livery && <circle class="open" r="10" />}
        {tiles
          .filter((tile) => !isHolding(tile))
          .map((tile, i) => (
            <g key={tile.id} transform={`translate(${radius + 13} ${i * 26})`}>
              <Marker board={board} tile={tile} />
            </g>
          ))}
      </g>
    </g>
  );
}

function Marker({ board, tile }: { board: Board; tile: Tile }) {
  const legend = board.legend[tile.kind];
  const drawing = drawingOf(legend?.icon);
  return (
    <g class={`marker marker-${legend?.icon}`}>
      <rect x="-13" y="-13" width={tile.count ? 42 : 26} height="26" rx="13" />
      {drawing ? (
        <g transform="translate(-9 -10) scale(.19)">
          <Strokes drawing={drawing} />
        </g>
      ) : (
        <text font-size="13">{legend?.code ?? legend?.name.charAt(0)}</text>
      )}
      {!!tile.count && <text x="18">{tile.count}</text>}
    </g>
  );
}
