import { useEffect, useMemo, useState } from "preact/hooks";
import { progressOf } from "../api/keys";
import type { Gesture } from "../api/types";
import { centre } from "../board/geometry";
import { surfaceOf } from "../board/surface";
import { useHint } from "../coach/hint";
import { useReview } from "../coach/review";
import { Coach } from "../guide/Coach";
import { useTogether } from "../together/together";
import { useKeys } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { useUmpire } from "../umpire/umpire";
import { Armies } from "./Armies";
import { battlesOf } from "./battles";
import { useChoosing } from "./choosing";
import { lastRoll } from "./chronicle";
import { docked } from "./Dials";
import { Dock } from "./Dock";
import { Field } from "./Field";
import { useKeyboardFocus, useOneClick } from "./guards";
import { Inspector, inspectable } from "./Inspector";
import { Itinerary } from "./Itinerary";
import { Log } from "./Log";
import { Masthead } from "./Masthead";
import { useNotice } from "./notice";
import { OddsPanel } from "./OddsPanel";
import { Papers } from "./Papers";
import { stretch, useSpeed } from "./pace";
import { usePlayback } from "./playback";
import { Sidebar } from "./Sidebar";
import { Herald, Tray } from "./Stagecraft";
import { Switches } from "./Switches";
import type { Known, Seat } from "./seat";
import { useStaging } from "./staging";
import { useTools } from "./tools";
import { useWarning } from "./warning";

interface Props {
  seat: Seat;
  known: Known;
  /** Set when two people share the screen. It hands it to a side, or with none, lowers the curtain. */
  onPass: ((side?: string) => void) | undefined;
}

/** The game screen, for one viewer. */
export function Table({ seat, known, onPass }: Props) {
  const { view, chronicle } = known;
  const { events, frames } = chronicle;
  const [speed, setSpeed] = useSpeed();
  const [drawer, setDrawer] = useState(false);
  const [umpiring, setUmpiring] = useState(false);
  const [subject, setSubject] = useState<Gesture & { open?: boolean }>();
  const notice = useNotice();
  const oneClick = useOneClick();

  const watched = !Object.values(view.players).includes("human");
  const reached = onPass ? events.length : (progressOf(seat.game).get() ?? (watched ? 0 : events.length));
  const playback = usePlayback(chronicle, view.seat, speed, {
    shown: reached,
    reviewing: watched && reached < events.length,
    playing: true,
  });
  const { shown, reviewing, current } = playback;
  const live = current && !reviewing;
  const question = live && !umpiring ? view.question : null;

  const { board, scene, beat, battle, cards, glancing, glance } = useStaging(known, playback);
  const battles = useMemo(() => battlesOf(chronicle), [chronicle]);
  const [lensLabel, setLensLabel] = useState<string>();
  const lens = scene.lenses?.find(({ label }) => label === lensLabel);
  const sheet = question?.sheet ?? (live ? undefined : events[shown - 1]?.sheet);
  useEffect(() => {
    if (watched || !reviewing) progressOf(seat.game).set(shown);
  }, [seat, watched, reviewing, shown]);

  const open = !!onPass && !!known.board.open;
  const passing = !!onPass && !view.result && view.waiting !== view.seat && !view.question;
  useEffect(() => {
    if (passing && live && open) onPass?.(view.waiting);
    else if (passing && live && view.seat) onPass?.();
  });

  const command = (send: () => Promise<void>) => {
    oneClick.acted();
    notice.tell(undefined);
    setSubject((old) => (old?.open ? { ...old, open: false } : old));
    return send().catch(notice.fail);
  };
  const { act, dialog: warning } = useWarning(question, (actions) => command(() => seat.act(actions)));
  const agreed = open ? question?.choices.find((choice) => choice.concurs)?.action : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is sent once for each question.
  useEffect(() => {
    if (agreed) seat.act([agreed]).catch(notice.fail);
  }, [seat, agreed, view.version]);
  const undo = () => view.undo && !reviewing && command(seat.undo);
  const point = (gesture: Gesture) =>
    inspectable(board, scene, gesture) && setSubject((old) => ({ ...gesture, open: old?.open }));
  const inspect = (gesture: Gesture) =>
    setSubject((old) =>
      inspectable(board, scene, gesture) ? { ...gesture, open: true } : old && { ...old, open: false },
    );
  const choosing = useChoosing(glancing ? null : question, scene, view.seat, {
    act,
    draft: seat.draft,
    inspect,
    refused: (gesture) => void seat.why(gesture).then(notice.tell, notice.fail),
  });

  useKeyboardFocus(
    question
      ? `${view.version} ${choosing.selected} ${!!(choosing.several ?? choosing.armed)}`
      : playback.held
        ? `held ${shown}`
        : "",
  );
  useKeys(({ key, repeat, ctrlKey, metaKey, altKey }) => {
    if (repeat || altKey) return;
    const plain = !ctrlKey && !metaKey;
    const done = choosing.buttons.find((choice) => choice.look === "done");
    // Skipping to the end of a game that is being watched would give its result away.
    if (umpiring) key === "Escape" && umpire.cancel();
    else if (key === "Escape") (live || watched ? choosing.cancel : playback.skip)();
    else if (key === (plain ? "u" : "z")) void undo();
    else if (key === "d" && plain && done) void act([done.action]);
  });

  const lower = (board.sides.find((side) => side.edge !== "top") ?? board.sides[0]).id;
  // With no curtain between the moves, a board that turned round at each would be hard to follow.
  const near = open ? lower : view.seat || (onPass && view.waiting) || lower;
  const surface = useMemo(() => surfaceOf(board, near), [board, near]);
  /** The corner of the board that is farthest from a cell. */
  const awayFrom = (cell: string | undefined) => {
    const [at, middle] = [surface.point(cell ?? "", scene.pieces), centre(surface.bounds)];
    return `${cell && at.x < middle.x ? "east" : "west"} ${cell && at.y < middle.y ? "south" : "north"}`;
  };
  const together = useTogether({
    seat,
    known,
    board,
    scene,
    surface,
    question,
    playback,
    shared: !!onPass,
    act,
    fail: notice.fail,
  });
  const umpire = useUmpire({
    seat,
    known,
    board,
    scene,
    surface,
    elsewhere: reviewing || glancing,
    on: umpiring,
    setOn: setUmpiring,
    calm: () => notice.tell(undefined),
    fail: notice.fail,
  });
  const hint = useHint({
    seat,
    known,
    board,
    scene,
    surface,
    question: glancing ? null : question,
    act: (actions) => command(() => seat.act(actions)),
    fail: notice.fail,
  });
  const review = useReview({ seat, known, scene, surface, playback, fail: notice.fail });
  const tools = useTools({
    seat,
    known,
    board,
    scene,
    battles,
    playback,
    shared: !!onPass,
    onReview: review.show,
    fail: notice.fail,
  });
  const roll = lastRoll(events, shown);
  const latest = board.map && events.findLast(({ path }, i) => i < shown && path && !frames[i]?.battle);
  const { weighed, considered } = choosing;

  return (
    <div
      class={`table ${drawer ? "drawer-open" : ""} ${umpiring ? "umpiring" : ""} ${view.real?.companion ? "books" : ""}`}
      style={{ "--stretch": String(speed === "off" ? 0 : stretch[speed]) }}
      data-version={view.version}
      data-question={question?.kind}
      {...oneClick.handlers}
    >
      <Masthead
        title={battle && !glancing ? battle.title : view.title}
        turn={scene.turn}
        drawer={drawer}
        onDrawer={setDrawer}
      />
      <Armies board={board} scene={scene} view={view} near={near} cards={cards} onCard={(card) => inspect({ card })}>
        {together.bar}
      </Armies>
      <main class="stage">
        <Field
          key={board === known.board}
          overlays={lens?.overlays}
          board={board}
          surface={surface}
          scene={scene}
          beat={beat}
          latest={latest}
          animated={speed !== "off"}
          pointing={umpire.pointing(together.pointing)}
          choosing={umpire.choosing(choosing)}
          plan={hint.marks ? hint : review}
          onPoint={point}
        />
        <Switches
          lenses={scene.lenses ?? []}
          lens={lens}
          onLens={setLensLabel}
          battle={battle}
          glancing={glancing}
          onGlance={glance}
        />
        {beat && !(board.map && beat.event.kind === "score") && <Herald board={board} event={beat.event} />}
        {roll && !weighed && !umpiring && (
          <Tray
            board={board}
            roll={roll}
            place={`${awayFrom(roll.path?.at(-1) ?? scene.focus.to)} ${live && !scene.focus.to ? "settled" : ""}`}
          />
        )}
        {board.map && considered?.cell && !choosing.armed && !choosing.several && (
          <Itinerary choice={considered} place={awayFrom(considered.cell)} />
        )}
        {together.stage}
        {notice.element}
        {!seat.connected && (
          <p class="reconnecting" role="status">
            Reconnecting…
          </p>
        )}
      </main>
      {view.correct && !reviewing && !umpiring && (
        <button type="button" class="button correct" onClick={() => command(() => seat.takeBack("ask"))}>
          <Icon name="rename" /> Correct the result
        </button>
      )}
      {(sheet || (question?.dials && !docked(question))) && (
        <Papers
          key={`${question?.kind ?? shown} ${!!question?.combats}`}
          board={board}
          sheet={sheet}
          question={question}
          act={act}
          onPrint={tools.showHandouts}
        />
      )}
      {umpire.bench || (
        <Dock
          known={known}
          stalled={seat.room?.stalled}
          board={board}
          scene={scene}
          cards={cards && (!!view.seat || !!onPass)}
          playback={playback}
          question={glancing ? null : question}
          choosing={choosing}
          onLift={passing && !view.seat && !open ? () => onPass?.(view.waiting) : undefined}
          act={act}
          undo={undo}
          hintButton={hint.button}
          since={together.since}
          onPoint={(card) => point({ card })}
          onResult={tools.showResult}
        />
      )}
      <Inspector board={board} scene={scene} subject={subject} onClose={() => setSubject(undefined)}>
        {tools.introduction}
      </Inspector>
      {weighed?.odds && <OddsPanel title={weighed.label} odds={weighed.odds} place={awayFrom(weighed.cell)} />}
      <Sidebar
        scene={scene}
        tools={[...together.tools, ...umpire.tools, ...hint.tools, ...review.tools, ...tools.list].map((tool) => ({
          ...tool,
          run() {
            setDrawer(false);
            tool.run();
          },
        }))}
        speed={speed}
        setSpeed={setSpeed}
        onPile={tools.showPile}
      >
        <Log
          board={known.board}
          events={events}
          battles={battles}
          shown={shown}
          onSheet={tools.showSheet}
          onSeek={(at) => {
            setDrawer(false);
            playback.seek(at);
          }}
        />
      </Sidebar>
      {tools.guide?.side === view.seat && !view.result && (
        <Coach
          game={seat.game}
          guide={tools.guide}
          now={{
            version: view.version,
            question,
            turn: scene.turn.number,
            events,
            undo: view.undo,
            weighing: !!weighed?.odds,
          }}
        />
      )}
      {hint.card || review.card}
      {together.panels}
      {hint.dialog || review.dialog}
      {tools.dialog}
      {warning}
    </div>
  );
}
