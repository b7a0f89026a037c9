import { useRef, useState } from "preact/hooks";
import type { Army, Board, Question } from "../api/types";
import { useNarrow } from "../ui/hooks";
import { counted } from "../ui/words";
import { CardFace } from "./CardFace";
import type { Choosing } from "./choosing";

interface Props {
  board: Board;
  army: Army | undefined;
  question: Question | null;
  /** The card in play, which lies beside the hand. */
  played: string | undefined;
  choosing: Choosing;
  onPoint(card: string): void;
}

/** The viewer's cards. While there is another hand, like cards lie together and idle ones of the first are put away. */
export function Hand({ board, army, question, played, choosing, onPoint }: Props) {
  const touch = useRef(false);
  const [unfolded, setUnfolded] = useState(false);
  const first = army?.hand ?? [];
  const others = army?.hands?.flatMap((hand) => hand.cards ?? []) ?? [];
  const offered = new Set(question?.choices.flatMap((choice) => choice.card ?? []));
  const twoHands = others.length > 0 && first.length > 0;
  const heaped = twoHands && unfolded ? [] : others;
  const singles = [
    ...first.filter((key) => heaped.length === 0 || offered.has(key)),
    ...[...offered].filter((key) => !first.includes(key) && !others.includes(key)),
  ];
  const keys = [...new Set(heaped), ...singles];
  const inPlay = heaped.length === 0 ? board.cards?.[played ?? ""] : undefined;
  const many = keys.length + (inPlay ? 1 : 0) > 6;
  const buttons = choosing.buttons.filter(({ dial }) => !dial).length + (question?.shortcuts?.length ?? 0);
  const crowded = buttons > (many ? 2 : 3);
  const layout = (useNarrow() ? many : crowded) || board.table ? "chips" : many ? "many" : "";
  const point = (card: string) => {
    choosing.point({ card });
    onPoint(card);
  };
  return (
    <section class={`hand ${layout}`} aria-label="Your hand">
      {played && inPlay && (
        <button
          type="button"
          class="held in-play"
          aria-label={`In play: ${inPlay.name}`}
          onPointerEnter={() => onPoint(played)}
          onClick={() => choosing.tapCard(played, true)}
        >
          <CardFace board={board} card={inPlay} />
          <span class="card-tag">In play</span>
        </button>
      )}
      {keys.map((key, i) => {
        const card = board.cards?.[key];
        const uses = choosing.onCard(key);
        const look =
          uses.length === 0 ? "idle" : uses.every((use) => use.look === "minor") ? "playable minor" : "playable";
        const armed = (choosing.armed ?? choosing.several?.[0])?.card === key && keys.indexOf(key) === i;
        const copies = heaped.filter((other) => other === key).length;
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
              <CardFace board={board} card={card} />
              {copies > 0 && <span class="card-tag">× {copies}</span>}
            </button>
          )
        );
      })}
      {twoHands && (
        <button type="button" class="other-hand" onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? army?.hands?.[0]?.name : counted(first.length, "other card")}
        </button>
      )}
    </section>
  );
}
