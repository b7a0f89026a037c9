import type { ComponentChildren } from "preact";
import { hostKey } from "../api/keys";
import type { Board, Pile, Result, Scene, StandingOrder } from "../api/types";
import { Picture } from "../art/drawing";
import { helmet, laurel } from "../art/emblems";
import { liveryOf } from "../art/livery";
import { RuleLink } from "../rules/RuleLink";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/Segments";
import { passed } from "./Armies";
import { CardFace } from "./CardFace";

interface OrdersProps {
  orders: readonly StandingOrder[];
  onSet(key: string, setting: string): void;
  onClose(): void;
}

export function StandingOrders({ orders, onSet, onClose }: OrdersProps) {
  return (
    <Dialog title="Standing orders" class="orders" onClose={onClose}>
      <p>
        Some questions come up again and again, often in the enemy's turn. Settle them here, and the game will not stop
        to ask.
      </p>
      {orders.map(({ key, title, help, rule, setting, settings }) => (
        <div key={key} class="setting">
          <h3>{title}</h3>
          <p>
            {help} <RuleLink id={rule} />
          </p>
          <Segments label={title} options={settings} value={setting} onChange={(value) => onSet(key, value)} />
        </div>
      ))}
    </Dialog>
  );
}

export function PileList({ board, pile, onClose }: { board: Board; pile: Pile; onClose(): void }) {
  const cards = pile.cards ?? [];
  return (
    <Dialog title={pile.name} onClose={onClose}>
      <ul class="pile">
        {[...new Set(cards)].map((key) => {
          const [card, copies] = [board.cards?.[key], cards.filter((other) => other === key).length];
          return (
            <li key={key}>
              {card && <CardFace board={board} card={card} />}
              {copies > 1 && <span class="card-tag">{copies} copies</span>}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

interface EndingProps {
  board: Board;
  scene: Scene;
  result: Result;
  /** The side that the reader played, if only one. */
  own: string;
  rematch: ComponentChildren;
  /** Someone has started the rematch. */
  rematched: boolean;
  onReport(): void;
  onReplay(): void;
  onReview(): void;
  onClose(): void;
}

export function Ending({
  board,
  scene,
  result,
  own,
  rematch,
  rematched,
  onReport,
  onReplay,
  onReview,
  onClose,
}: EndingProps) {
  const name = (id: string) => board.sides.find((side) => side.id === id)?.name;
  const title = !result.winner
    ? "No victor"
    : !own
      ? `Victory: ${name(result.winner)}`
      : own === result.winner
        ? "Victory"
        : "Defeat";
  return (
    <Dialog title={title} class="ending narrow" onClose={onClose}>
      <div class={`wreath ${result.winner && liveryOf(board.sides, result.winner).colour}`}>
        <Picture drawing={laurel} />
        <Picture drawing={helmet} />
      </div>
      <p>
        {result.text} <RuleLink id={result.rule} />
      </p>
      <dl class="tally">
        {scene.armies.map(({ side, tracks }) => {
          const track = tracks?.find(({ goal }) => goal) ?? (board.map && tracks?.[0]);
          return (
            track && (
              <div key={side} class={liveryOf(board.sides, side).colour}>
                <dt>{name(side)}</dt>
                <dd>
                  <b>{track.value}</b> {track.goal && !passed(track) && `of ${track.goal} `}
                  {track.name.toLowerCase()}
                </dd>
              </div>
            )
          );
        })}
      </dl>
      {rematched && (
        <p role="status">
          <b>A rematch has begun, with the sides swapped.</b>
        </p>
      )}
      <footer>
        <button type="button" class="button" onClick={onClose}>
          {board.map ? "See the map" : "See the field"}
        </button>
        <button type="button" class="button" onClick={onReplay}>
          Replay
        </button>
        <button type="button" class="button" data-tool="review" onClick={onReview}>
          Review
        </button>
        <button type="button" class="button" onClick={onReport}>
          Save a report
        </button>
        {rematch}
        <a class={hostKey() && !rematched ? "button primary" : "button"} href="#/">
          {hostKey() ? "New game" : "Your games"}
        </a>
      </footer>
    </Dialog>
  );
}
