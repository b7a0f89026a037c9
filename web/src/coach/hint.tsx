import { useEffect, useState } from "preact/hooks";
import type { Board, Hint, Play, Question, Scene } from "../api/types";
import type { Surface } from "../board/surface";
import type { Known, Seat } from "../game/seat";
import { Dialog } from "../ui/Dialog";
import { useKeys } from "../ui/hooks";
import { Icon, IconButton } from "../ui/Icon";
import { Plan, PlanMarks, reach } from "./Plan";
import { strikes, wordsOf } from "./steps";
import { percent, points } from "./words";

interface Context {
  seat: Seat;
  known: Known;
  board: Board;
  scene: Scene;
  surface: Surface;
  question: Question | null;
  act(actions: string[]): void;
  fail(error: unknown): void;
}

/** The hint button, the hint's card and its marks on the board, and the consent that two people must give. */
export function useHint({ seat, known: { view }, board, scene, surface, question, act, fail }: Context) {
  const [asked, setAsked] = useState<{ version: number; seat: string; hint?: Hint }>();
  const [consenting, setConsenting] = useState(false);
  const [dismissed, setDismissed] = useState(false);
  const { hints, version } = view;
  const allowed = !hints || (hints.own && hints.other);
  const open = question && asked?.version === version && asked.seat === view.seat ? asked : undefined;
  const close = () => setAsked(undefined);
  useEffect(() => setDismissed((was) => was && !!hints?.other), [hints?.other]);

  const ask = () => {
    if (!allowed) return setConsenting(true);
    if (open) return close();
    if (!question || view.chance) return;
    const now = { version, seat: view.seat };
    setAsked(now);
    seat.hint().then(
      (hint) => setAsked((old) => (old === now ? { ...now, hint } : old)),
      (error) => {
        close();
        fail(error);
      },
    );
  };
  useKeys(({ key, repeat, ctrlKey, metaKey, altKey }) => {
    if (key === "h" && question && !(repeat || ctrlKey || metaKey || altKey)) ask();
    if (key === "Escape") close();
  });
  const agree = (yes: boolean) => {
    setConsenting(false);
    setDismissed(!yes);
    if (yes !== hints?.own) seat.agreeToHints(yes).catch(fail);
  };
  const other = board.sides.find(({ id }) => id !== view.seat)?.name;
  const invited = !!hints?.other && !hints.own && !dismissed && !!question;
  const best = open?.hint?.best;

  return {
    button: (
      <button
        type="button"
        class="tool adviser-ask"
        title="Hint (H)"
        aria-pressed={!!open}
        disabled={allowed && (!question || !!view.chance)}
        onClick={ask}
      >
        <Icon name="hint" />
        <span>Hint</span>
      </button>
    ),
    tools:
      allowed && hints && !view.result ? [{ icon: "hint" as const, label: "No hints", run: () => agree(false) }] : [],
    marks: best && <PlanMarks board={board} scene={scene} surface={surface} plan={best} />,
    at: best && reach({ board, scene, surface, plan: best }),
    card: open && (
      <section class="adviser-card paper" aria-label="Hint" aria-live="polite">
        <header>
          <h3>Hint</h3>
          {best && (
            <button type="button" class="button primary" onClick={() => act(best.actions)}>
              Play it
            </button>
          )}
          <IconButton name="close" label="Close the hint" onClick={close} />
        </header>
        {open.hint ? (
          <>
            <Plan board={board} plan={open.hint.best} />
            <Reasons board={board} hint={open.hint} />
          </>
        ) : (
          <label class="adviser-working">
            The computer is looking for your best move.
            <progress />
          </label>
        )}
      </section>
    ),
    dialog: (consenting || invited) && hints && (
      <Dialog title="Allow hints?" class="narrow" onClose={() => agree(hints.own)}>
        <p>
          {hints.own
            ? `You have agreed. Hints begin when ${other} does too.`
            : hints.other
              ? `${other} would allow hints. If you agree, either of you may ask the computer for its move.`
              : `Between people, hints are off unless both agree. ${other} will be asked on their move.`}{" "}
          A hint never uses a card that you cannot see.
        </p>
        <footer>
          <button type="button" class="button" onClick={() => agree(false)}>
            No hints
          </button>
          <button type="button" class="button primary" onClick={() => agree(true)}>
            {hints.own ? "Wait" : hints.other ? "Allow hints" : `Ask ${other}`}
          </button>
        </footer>
      </Dialog>
    ),
  };
}

/** A lead of less than this is within the samples' noise. */
const even = 0.015;

function Reasons({ board, hint: { best, rival, unit, turns } }: { board: Board; hint: Hint }) {
  if (!unit) return null;
  const lead = best.chance - (rival?.chance ?? 0);
  const verdict = Math.abs(lead) < even ? "about as good" : `${points(lead)} ${lead > 0 ? "worse" : "better"}`;
  const rank = lead < 0 ? "Another way" : "Next best";
  const [other, last] = [rival?.steps[0], best.steps.at(-1)];
  const bloody = [best, rival].some((play) => play && Math.max(play.inflicted, play.lost) >= 0.05);
  const row = (name: string, figure: (option: Play) => string) => (
    <tr>
      <th scope="row">{name}</th>
      <td>{figure(best)}</td>
      {rival && <td>{figure(rival)}</td>}
    </tr>
  );
  return (
    <>
      <table class="adviser-reasons">
        {rival && (
          <tr>
            <td />
            <th scope="col">This</th>
            <th scope="col">{rank}</th>
          </tr>
        )}
        {row("Chance of winning", ({ chance }) => percent(chance))}
        {bloody && row(`Enemy ${unit} lost`, ({ inflicted }) => inflicted.toFixed(1))}
        {bloody && row(`Your ${unit} lost`, ({ lost }) => lost.toFixed(1))}
      </table>
      <p class="adviser-note">
        {other && `${rank}, and ${verdict}: “${wordsOf(board, other)}”. `}
        {bloody && `Losses are averages for this turn${turns === 1 ? "" : " and the enemy's reply"}. `}
        {last && strikes(last) && "Ask again after the dice."}
      </p>
    </>
  );
}
