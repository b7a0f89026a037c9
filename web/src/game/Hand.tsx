import { useRef } from "preact/hooks";
import type { Board } from "../api/types";
import { CardFace } from "./CardFace";
import type { Choosing } from "./choosing";

interface Props {
  board: Board;
  hand: readonly string[];
  /** The card in play, which lies beside the hand. */
  played: string | undefined;
  choosing: Choosing;
  onPoint(card: string): void;
}

export function Hand({ board, hand, played, choosing, onPoint }: Props) {
  const touch = useRef(false);
  const inPlay = board.cards?.[played ?? ""];
  const point = (card: string) => {
    choosing.point({ card });
    onPoint(card);
  };
  return (
    <section class="hand" aria-label="Your hand">
      {played && inPlay && (
        <button
          type="button"
          class="held in-play"
          aria-label={`In play: ${inPlay.name}`}
          onPointerEnter={() => onPoint(played)}
          onClick={() => choosing.tapCard(played, true)}
        >
          <CardFace card={inPlay} />
          <span class="card-tag">In play</span>
        </button>
      )}
      {hand.map((key, i) => {
        const card = board.cards?.[key];
        const [choice] = choosing.onCard(key);
        const look = !choice ? "idle" : choice.look === "minor" ? "playable minor" : "playable";
        const armed = choice && choice === choosing.armed && hand.indexOf(key) === i;
        return (
          card && (
            <button
              key={i}
              type="button"
              class={`held ${look} ${armed ? "armed" : ""}`}
              data-card={key}
              onPointerDown={(event) => {
                touch.current = event.pointerType === "touch";
              }}
              onPointerEnter={(event) => event.pointerType !== "touch" && point(key)}
              onPointerLeave={() => choosing.point(undefined)}
              onFocus={() => point(key)}
              onBlur={() => choosing.point(undefined)}
              onClick={(event) => choosing.tapCard(key, touch.current && event.detail > 0)}
            >
              <CardFace card={card} />
            </button>
          )
        );
      })}
    </section>
  );
}
