import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Board, Question, Scene } from "../api/types";
import { liveryOf } from "../art/livery";
import { RuleLink } from "../rules/RuleLink";
import { usePreference } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Answers } from "./Answers";
import type { Choosing } from "./choosing";
import { Dials, docked } from "./Dials";
import { Hand } from "./Hand";
import { onTable } from "./Papers";
import { Prompt } from "./Prompt";
import type { Playback } from "./playback";
import type { Known } from "./seat";
import { Transport } from "./Transport";

interface Props {
  known: Known;
  /** The board and scene in play: in a campaign's battle, the battle's. */
  board: Board;
  scene: Scene;
  /** The viewer may hold cards. Without them, or at a measured table, the dock is low and the board has the room. */
  cards: boolean;
  playback: Playback;
  question: Question | null;
  choosing: Choosing;
  /** Why the computer cannot play on, if it cannot. */
  stalled: string | undefined;
  /** Set while the curtain is down: it lifts it for the side that the game waits for. */
  onLift: (() => void) | undefined;
  act(actions: string[]): void;
  undo(): void;
  hintButton: ComponentChildren;
  since: ComponentChildren;
  onPoint(card: string): void;
  onResult(): void;
}

/** Everything under the board: the prompt, and then the hand and answers, the history's controls or the curtain. */
export function Dock(props: Props) {
  const { known, board, scene, playback, question, choosing, onLift } = props;
  const { view, chronicle } = known;
  const [helping, setHelping] = usePreference("help", true);
  const live = playback.current && !playback.reviewing;
  const told = chronicle.events.findLast((event, i) => i < playback.shown && event.text);
  const waiting = board.sides.find((side) => side.id === view.waiting)?.name;
  const army = scene.armies.find(({ side }) => side === view.seat);
  const opener = chronicle.events.findLast(
    ({ kind, side }, i) => i < playback.shown && (kind === "turn" || (kind === "card" && side === view.seat)),
  );
  const inPlay =
    opener?.kind === "card" && scene.turn.side === view.seat && !question?.choices.some((choice) => choice.card);
  const cards = props.cards || !!question?.choices.some((choice) => choice.card);
  const drawn = cards
    ? undefined
    : board.cards?.[scene.armies.find(({ side }) => side === scene.turn.side)?.played ?? ""];

  // A button carries its own hint.
  const { considered } = choosing;
  const hint =
    considered &&
    !(board.map && considered.cell) &&
    !choosing.armed &&
    !choosing.buttons.includes(considered) &&
    considered.hint;

  const line = () => {
    if (!live) return told?.text ?? "The armies are drawn up.";
    if (view.result) return view.result.text;
    if (onLift) return "Pass the screen.";
    if (view.question && !question) return "The battle waits for you.";
    if (question) return question.prompt;
    if (props.stalled) return props.stalled;
    const thinking = (view.players[view.waiting] ?? "human") !== "human" && !view.chance;
    return thinking ? "The computer is thinking…" : `Waiting for ${waiting}.`;
  };
  const tools = !playback.reviewing && view.seat && !view.result && (
    <>
      <button type="button" class="tool help" aria-pressed={helping} onClick={() => setHelping(!helping)}>
        Help
      </button>
      {!onTable(question) && props.hintButton}
      <button type="button" class="tool undo" title="Undo (U)" disabled={!view.undo} onClick={props.undo}>
        <Icon name="undo" />
        <span>Undo</span>
      </button>
    </>
  );

  // One seat works a companion that stands alone, for both sides: its prompt names the side whose turn the books show.
  const keeping = view.question?.kind === "companion" ? scene.turn.side : undefined;
  const mover = view.real?.companion ? keeping : view.waiting;

  return (
    <section class={cards && !board.table ? "dock" : "dock low"} aria-label="Play">
      <Prompt board={board} side={live ? view.result?.winner || mover : (told?.side ?? scene.turn.side)} tools={tools}>
        {line()}
      </Prompt>
      {playback.reviewing ? (
        <Transport
          playback={playback}
          chronicle={chronicle}
          leave={view.result ? "Skip to the result" : props.since ? "Skip to the game" : "Back to the game"}
          since={props.since}
        />
      ) : onLift ? (
        <Curtain cards={cards} name={waiting} colour={liveryOf(board.sides, view.waiting).colour} onLift={onLift} />
      ) : (
        <div class="desk">
          {drawn && (
            <p class="drawn">
              <b>{drawn.name}</b> {drawn.text}
            </p>
          )}
          {question && docked(question) && <Dials question={question} act={props.act} />}
          {cards && !docked(question) && (
            <Hand
              board={board}
              army={army}
              question={question}
              played={inPlay && !view.result ? army?.played : undefined}
              choosing={choosing}
              onPoint={props.onPoint}
            />
          )}
          <div class="counsel">
            <p class="advice">
              {hint ? (
                <b>{hint}</b>
              ) : (
                helping && (
                  <>
                    {question?.help} <RuleLink id={question?.rule} />
                  </>
                )
              )}
            </p>
            {question && <Answers board={board} question={question} choosing={choosing} act={props.act} />}
            {!live && (
              <div class="answers">
                {playback.held ? (
                  <button type="button" class="button primary go-on" onClick={playback.goOn}>
                    Continue <Icon name="next" />
                  </button>
                ) : (
                  <button type="button" class="button skip" onClick={playback.skip}>
                    Skip <Icon name="later" />
                  </button>
                )}
              </div>
            )}
            {live && view.result && (
              <div class="answers">
                <button type="button" class="button primary" onClick={props.onResult}>
                  Show the result
                </button>
              </div>
            )}
          </div>
        </div>
      )}
    </section>
  );
}

interface CurtainProps {
  cards: boolean;
  name: string | undefined;
  colour: string;
  onLift(): void;
}

function Curtain({ cards, name, colour, onLift }: CurtainProps) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <section class={`curtain ${colour}`}>
      <h2>{name} to play</h2>
      {cards && <p>The cards stay hidden until the other player has looked away.</p>}
      {/* The second half of a double click that ended a turn must not lift it. */}
      <button ref={button} type="button" class="button" onClick={(event) => event.detail < 2 && onLift()}>
        {cards ? "Show my hand" : "Take command"}
      </button>
    </section>
  );
}
