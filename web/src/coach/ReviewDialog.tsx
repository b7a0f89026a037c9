import { useState } from "preact/hooks";
import type { Board, Lapse, Review, Throws } from "../api/types";
import { liveryOf } from "../art/livery";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/Segments";
import { Course } from "./Course";
import { Plan } from "./Plan";
import { percent, points, signed } from "./words";

interface Props {
  board: Board;
  review: Review | undefined;
  progress: number;
  /** The viewer's side, if any, and the sides whose decisions were reviewed. */
  own: string;
  reviewed: readonly string[];
  resigned: boolean;
  onSeek(shown: number, lapse?: Lapse): void;
  onClose(): void;
}

export function ReviewDialog({ board, review, progress, own, reviewed, resigned, onSeek, onClose }: Props) {
  const [id, setId] = useState(own || reviewed[0] || "");
  const side = board.sides[1].id === id ? 1 : 0;
  const { name } = board.sides[side];
  const lapses = review?.lapses.filter((lapse) => lapse.side === side) ?? [];
  return (
    <Dialog title="Review" class="adviser-review" onClose={onClose}>
      {review ? (
        <>
          {reviewed.length > 1 && (
            <Segments
              label="Side"
              value={id}
              options={board.sides.map((s) => ({ value: s.id, label: s.name }))}
              onChange={setId}
            />
          )}
          <Course board={board} review={review} side={side} onSeek={onSeek} />
          <Account review={review} side={side} name={name} resigned={resigned} />
          <p class="adviser-note">A point is one in a hundred of the chance of winning.</p>
          <h3>{name}'s costliest decisions</h3>
          {lapses.length === 0 && <p>The computer finds no decision that it could clearly have bettered.</p>}
          <ol class="adviser-lapses">
            {lapses.map((lapse, i) => (
              <li key={lapse.at}>
                <h4>
                  <span class="adviser-rank">{i + 1}</span> {lapse.title.replace(/\.$/, "")}
                </h4>
                <p class="adviser-cost">It cost {points(lapse.better.chance - lapse.played.chance)}.</p>
                <p class="adviser-note">{lapse.played.asked}</p>
                <h5>Played: {percent(lapse.played.chance)} to win</h5>
                <Plan board={board} plan={lapse.played} />
                <h5>Better: {percent(lapse.better.chance)} to win</h5>
                <Plan board={board} plan={lapse.better} />
                <button type="button" class="button" onClick={() => onSeek(lapse.at, lapse)}>
                  Show on the board
                </button>
              </li>
            ))}
          </ol>
          <h3>The dice</h3>
          <p class="adviser-note">The line across each chart is what fair dice give on average.</p>
          <div class="adviser-throws">
            {board.sides.map((s, i) => (
              <section key={s.id} class={liveryOf(board.sides, s.id).colour}>
                <h4>{s.name}</h4>
                {review.dice
                  .filter((dice) => dice.side === i)
                  .toSorted((a, b) => count(b) - count(a))
                  .slice(0, 3)
                  .map((dice) => (
                    <Faces key={dice.kind} dice={dice} />
                  ))}
              </section>
            ))}
          </div>
        </>
      ) : (
        <label class="adviser-working">
          The computer is going over the game.
          <progress value={progress} />
        </label>
      )}
    </Dialog>
  );
}

interface AccountProps {
  review: Review;
  side: number;
  name: string;
  resigned: boolean;
}

/** Where the change from the first chance to the result came from. What was resigned is not put down to play. */
function Account({ review: { course }, side, name, resigned }: AccountProps) {
  const [first, last] = [course[0], course.at(resigned ? -2 : -1)];
  if (!first || !last) return null;
  const sign = side === 0 ? 1 : -1;
  // Rounded first, so that the figures shown add up.
  const whole = (chance: number) => Math.round(100 * chance) / 100;
  const [start, luck] = [whole(side + sign * first.chance), whole(sign * last.luck)];
  const end = whole(side + sign * last.chance);
  return (
    <dl class="adviser-account">
      <div>
        <dt>{name} began with</dt>
        <dd>{percent(start)}</dd>
      </div>
      <div>
        <dt>Dice and cards</dt>
        <dd>
          {signed(luck)} <small>points</small>
        </dd>
      </div>
      <div>
        <dt>Both sides' play</dt>
        <dd>
          {signed(end - start - luck)} <small>points</small>
        </dd>
      </div>
      <div>
        <dt>{resigned ? "Before the resignation" : "Result"}</dt>
        <dd>{resigned ? percent(end) : end === 1 ? "Won" : end === 0 ? "Lost" : "Drawn"}</dd>
      </div>
    </dl>
  );
}

const count = ({ faces }: Throws) => faces.reduce((sum, face) => sum + face.count, 0);

function Faces({ dice }: { dice: Throws }) {
  const most = Math.max(...dice.faces.flatMap((face) => [face.count, face.expected]));
  const height = (n: number) => `${(100 * n) / most}%`;
  return (
    <figure>
      <figcaption>
        <b>{dice.kind.replaceAll("-", " ")}</b> {count(dice)} thrown
        {Math.abs(dice.luck) >= 0.005 && `, worth ${signed(dice.luck)} points`}
      </figcaption>
      <ul>
        {dice.faces.map(({ name, count, expected }) => (
          <li key={name} aria-label={`${name}: ${count}, against ${expected.toFixed(1)} on average`}>
            <b>{count}</b>
            <span class="adviser-column">
              <i style={{ height: height(count) }} />
              <u style={{ bottom: height(expected) }} />
            </span>
            {name}
          </li>
        ))}
      </ul>
    </figure>
  );
}
