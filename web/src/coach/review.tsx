import { useEffect, useState } from "preact/hooks";
import type { Lapse, ReviewState, Scene } from "../api/types";
import type { Surface } from "../board/surface";
import type { Playback } from "../game/playback";
import type { Known, Seat } from "../game/seat";
import { IconButton } from "../ui/Icon";
import { Segments } from "../ui/Segments";
import { Plan, PlanMarks, reach } from "./Plan";
import { ReviewDialog } from "./ReviewDialog";
import { percent } from "./words";

interface Context {
  seat: Seat;
  known: Known;
  scene: Scene;
  surface: Surface;
  playback: Playback;
  fail(error: unknown): void;
}

/** How often a review that is under way is asked after, in milliseconds. */
const poll = 400;

/** A finished game's review, and the better move on the board at each of its lapses. */
export function useReview({ seat, known: { view, board }, scene, surface, playback, fail }: Context) {
  const [open, setOpen] = useState(false);
  const [state, setState] = useState<ReviewState>({ progress: 0 });
  const [picked, setPicked] = useState<Lapse>();
  const [which, setWhich] = useState<"better" | "played">("better");
  // biome-ignore lint/correctness/useExhaustiveDependencies: each answer brings the next question.
  useEffect(() => {
    if (!open || state.review) return;
    const ask = () =>
      seat.review().then(setState, (error) => {
        setOpen(false);
        fail(error);
      });
    const timer = setTimeout(ask, poll);
    return () => clearTimeout(timer);
  }, [open, state]);

  const show = () => setOpen(true);
  const people = board.sides.map(({ id }) => id).filter((id) => view.players[id] === "human");
  const lapse = playback.reviewing && picked?.at === playback.shown ? picked : undefined;
  return {
    show,
    tools: view.result ? [{ icon: "review" as const, label: "Review", run: show }] : [],
    marks: lapse && <PlanMarks board={board} scene={scene} surface={surface} plan={lapse[which]} />,
    at: lapse && reach({ board, scene, surface, plan: lapse[which] }),
    card: lapse && (
      <section class="adviser-card paper" aria-label="The better move">
        <header>
          <h3>Review</h3>
          <button type="button" class="button" onClick={show}>
            Back to the chart
          </button>
          <IconButton name="close" label="Close" onClick={() => setPicked(undefined)} />
        </header>
        <Segments
          label="The move shown"
          value={which}
          options={[
            { value: "better", label: `Better: ${percent(lapse.better.chance)}` },
            { value: "played", label: `Played: ${percent(lapse.played.chance)}` },
          ]}
          onChange={(value: typeof which) => setWhich(value)}
        />
        <p class="adviser-note">{lapse.played.asked}</p>
        <Plan board={board} plan={lapse[which]} />
      </section>
    ),
    dialog: open && (
      <ReviewDialog
        board={board}
        {...state}
        review={state.review}
        own={view.seat}
        resigned={view.result?.ending === "resigned"}
        reviewed={people.length > 0 ? people : board.sides.map(({ id }) => id)}
        onSeek={(shown, to) => {
          setOpen(false);
          setPicked(to);
          setWhich("better");
          playback.seek(shown);
        }}
        onClose={() => setOpen(false)}
      />
    ),
  };
}
