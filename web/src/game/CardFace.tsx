import type { Board, Card } from "../api/types";
import { Picture } from "../art/drawing";
import { crossedSwords, flag, reversal, standard } from "../art/emblems";
import { cardArt, faces } from "../art/index";
import { liveryOf, SideMark } from "../art/livery";
import { drawingOf } from "../board/map/art";

/** The pictures of cards that have none of their own. */
const groupArt: typeof cardArt = { event: flag, move: standard, counter: reversal, battle: crossedSwords };

/** A card. With the board, it is marked with the side that may use its text. */
export function CardFace({ board, card }: { board?: Board; card: Card }) {
  const icon = card.icon ?? "";
  const drawing = cardArt[icon] ?? drawingOf(icon) ?? groupArt[card.group];
  const face = card.group === "troop" && faces[icon];
  const owner = board?.sides.find(({ id }) => id === card.side);
  const livery = board && owner && liveryOf(board.sides, owner.id);
  return (
    <span class={`card group-${card.group} ${livery ? `owned ${livery.colour}` : ""}`}>
      <span class="card-name">{card.name}</span>
      <span class="card-art">
        {!!card.value && <b class="card-value">{card.value}</b>}
        {livery && (
          <span class="card-owner" role="img" aria-label={`Only ${owner.name} may use its text`}>
            <SideMark livery={livery} />
          </span>
        )}
        {drawing && <Picture drawing={drawing} />}
        {face && (
          <span class={`card-class face-${icon}`}>
            <Picture drawing={face} />
          </span>
        )}
        {card.sections && <Sections orders={card.sections} />}
      </span>
      <span class="card-text">{card.text}</span>
    </span>
  );
}

/** The board's sections, with an arrow in each that the card gives orders in. */
function Sections({ orders }: { orders: readonly number[] }) {
  return (
    <svg class="sections" viewBox={`0 0 ${orders.length * 34} 44`} aria-hidden="true">
      {orders.map((count, i) => (
        <g key={i} transform={`translate(${i * 34 + 17} 0)`}>
          <rect class={count ? "on" : ""} x="-16" y="1" width="32" height="42" rx="2" />
          {count !== 0 && <path d="M0 4L14 19H9V40H-9V19H-14Z" />}
          {count > 0 && <text y="34">{count}</text>}
        </g>
      ))}
    </svg>
  );
}
