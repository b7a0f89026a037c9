import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Board, Event, Sheet } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { RuleLink } from "../rules/RuleLink";
import type { Span } from "./battles";
import { Dice, Modifiers } from "./Dice";

interface Reader {
  board: Board;
  onSheet(sheet: Sheet): void;
}

interface Props extends Reader {
  events: readonly Event[];
  battles: readonly Span[];
  shown: number;
  /** Opens the history after that many events. */
  onSeek(shown: number): void;
}

/** The events so far, by turn, with past battles folded. It follows the newest unless the reader has scrolled away. */
export function Log({ battles, shown, ...rest }: Props) {
  const { events } = rest;
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const turns = useMemo(() => events.flatMap((event, i) => (i === 0 || event.kind === "turn" ? i : [])), [events]);
  const past = battles.filter(({ to }) => to + 1 < shown);
  const starts = turns.filter((start) => start < shown && !past.some(({ from, to }) => from < start && start < to));
  const newest = events[shown - 1]?.id;
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because the log grew.
  useLayoutEffect(() => {
    if (following.current) ref.current?.scrollTo({ top: ref.current.scrollHeight });
  }, [newest]);
  return (
    <div
      ref={ref}
      class="log"
      role="log"
      aria-label="Log"
      aria-live="off"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it.
      tabIndex={0}
      onScroll={({ currentTarget: log }) => {
        following.current = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
      }}
    >
      {starts.map((start, i) => (
        <Turn key={events[start]?.id} {...rest} battles={past} from={start} to={starts[i + 1] ?? shown} />
      ))}
    </div>
  );
}

function Turn({ events, battles, from, to, onSeek, ...reader }: Omit<Props, "shown"> & Span) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: ids are never used again, so the last one stands for them all.
  return useMemo(() => {
    const entries = [];
    for (let i = from; i < to; i++) {
      const [event, battle] = [events[i], battles.find((span) => span.from === i)];
      if (event?.text) entries.push(<Entry key={event.id} {...reader} event={event} />);
      if (!battle || battle.to === i + 1) continue;
      const within = events.slice(i + 1, battle.to);
      // A battle's table may open with its first event, or just after it.
      const opened =
        i +
        1 +
        Math.max(
          0,
          events.slice(i, battle.to).findIndex(({ change }) => change?.opens),
        );
      entries.push(<Folded key={`within ${event?.id}`} {...reader} events={within} onReplay={() => onSeek(opened)} />);
      i = battle.to - 1;
    }
    return <section>{entries}</section>;
  }, [events[to - 1]?.id]);
}

function Folded({ events, onReplay, ...reader }: Reader & { events: readonly Event[]; onReplay(): void }) {
  const [open, setOpen] = useState(false);
  return (
    <div class="past-battle">
      <p>
        <button type="button" class="link" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Fold the battle" : "Read the battle"}
        </button>
        <button type="button" class="link replay" onClick={onReplay}>
          Step through it
        </button>
      </p>
      {open && events.map((event) => event.text && <Entry key={event.id} {...reader} event={event} />)}
    </div>
  );
}

export function Entry({ board, event, onSheet }: Reader & { event: Event }) {
  const { sheet, side } = event;
  const livery = side ? liveryOf(board.sides, side) : undefined;
  if (event.kind === "turn") {
    return (
      <h3 class={livery?.colour}>
        {livery && <SideMark livery={livery} />}
        {event.text}
      </h3>
    );
  }
  return (
    <div class={`entry entry-${event.kind} ${livery?.colour ?? ""}`}>
      <p>
        {event.text} <RuleLink id={event.rule} />
      </p>
      {(event.dice || event.result) && (
        <p class="roll">
          {event.dice && <Dice dice={event.dice} />} <b>{event.result}</b>
        </p>
      )}
      <Modifiers modifiers={event.modifiers} />
      {sheet && (
        <button type="button" class="link" onClick={() => onSheet(sheet)}>
          {sheet.title}
        </button>
      )}
    </div>
  );
}
