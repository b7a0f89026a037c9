import type { Card } from "../api/types";
import { Picture } from "../art/drawing";
import { cardArt, faces } from "../art/index";

export function CardFace({ card }: { card: Card }) {
  const [drawing, face] = [cardArt[card.icon ?? ""], card.group === "troop" && faces[card.icon ?? ""]];
  return (
    <span class={`card group-${card.group}`}>
      <span class="card-name">{card.name}</span>
      <span class="card-art">
        {drawing && <Picture drawing={drawing} />}
        {face && (
          <span class={`card-class face-${card.icon}`}>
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
