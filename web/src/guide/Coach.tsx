import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Guide, GuideStep } from "../api/types";
import { Picture } from "../art/drawing";
import { helmet } from "../art/emblems";
import type { Box } from "../board/geometry";
import { leader, placeFor, ringsFor } from "./layout";
import { cueOf, type Moment, useSteps } from "./steps";

interface Props {
  game: string;
  guide: Guide;
  now: Moment;
}

/** A scenario's guide, as one card at a time over the game. It never keeps the player from doing something else. */
export function Coach({ game, guide, now }: Props) {
  const { step, index, done, hidden, next, hide } = useSteps(game, guide, now);
  if (hidden && done.length < guide.steps.length) {
    return (
      <button type="button" class="coach-recall" onClick={() => hide(false)}>
        <Picture drawing={helmet} /> Guide
      </button>
    );
  }
  if (!step) return null;
  return (
    <Mark key={index} step={step} subject={cueOf(step, now.events)?.piece} onNext={next} onHide={() => hide(true)} />
  );
}

interface MarkProps {
  step: GuideStep;
  subject: string | undefined;
  onNext(): void;
  onHide(): void;
}

/** How often a mark looks at the screen again, in milliseconds. Pieces, panels and the camera all move without telling it. */
const glance = 150;

/** A longer line than this would cross what the player has to read, so the ring stands alone. */
const longestLine = 80;

function Mark({ step, subject, onNext, onHide }: MarkProps) {
  const ref = useRef<HTMLElement>(null);
  const [drawn, setDrawn] = useState<{ card: Box; rings: Box[] }>();
  useLayoutEffect(() => {
    const look = () => {
      const { offsetWidth: width = 0, offsetHeight: height = 0 } = ref.current ?? {};
      const rings = ringsFor(step.point, subject);
      setDrawn((old) => {
        const fresh = { card: placeFor({ width, height }, rings, old?.card), rings };
        return JSON.stringify(fresh) === JSON.stringify(old) ? old : fresh;
      });
    };
    look();
    const timer = setInterval(look, glance);
    return () => clearInterval(timer);
  }, [step, subject]);

  const line = drawn && leader(drawn.card, drawn.rings);
  return (
    <div class="coach" data-point={step.point}>
      <svg aria-hidden="true">
        {drawn?.rings.map(({ x, y, width, height }, i) => (
          <rect key={i} x={x - 2} y={y - 2} width={width + 4} height={height + 4} rx="10" />
        ))}
        {line && line.length > 12 && line.length < longestLine && (
          <>
            <path d={`M${line.from.x} ${line.from.y}L${line.to.x} ${line.to.y}`} />
            <circle cx={line.to.x} cy={line.to.y} r="5" />
          </>
        )}
      </svg>
      <section
        ref={ref}
        class="coach-card"
        aria-label="Guide"
        style={drawn ? { left: `${drawn.card.x}px`, top: `${drawn.card.y}px` } : { visibility: "hidden" }}
      >
        <h2>
          <Picture drawing={helmet} /> {step.title}
        </h2>
        <p role="status">{step.say}</p>
        <footer>
          <button type="button" class="coach-hide" onClick={onHide}>
            Hide the guide
          </button>
          <button type="button" class="coach-next" onClick={onNext}>
            Got it
          </button>
        </footer>
      </section>
    </div>
  );
}
