import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Board, Event } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { RuleLink } from "../rules/RuleLink";
import { Dice, Modifiers } from "./Dice";

interface Props {
  board: Board;
  events: readonly Event[];
  shown: number;
}

/** The events so far, by turn. It follows the newest unless the reader has scrolled away. */
export function Log({ board, events, shown }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const starts = useMemo(() => events.flatMap((event, i) => (i === 0 || event.kind === "turn" ? i : [])), [events]);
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
      {starts
        .filter((start) => start < shown)
        .map((start, i) => (
          <Turn
            key={events[start]?.id}
            board={board}
            events={events}
            from={start}
            to={Math.min(shown, starts[i + 1] ?? shown)}
          />
        ))}
    </div>
  );
}

function Turn({ board, events, from, to }: { board: Board; events: readonly Event[]; from: number; to: number }) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: ids are never used again, so the last one stands for them all.
  return useMemo(
    () => (
      <section>
        {events.slice(from, to).map((event) => event.text && <Entry key={event.id} board={board} event={event} />)}
      </section>
    ),
    [events[to - 1]?.id],
  );
}

function Entry({ board, event }: { board: Board; event: Event }) {
  const livery = event.side ? liveryOf(board.sides, event.side) : undefined;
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
    </div>
  );
}
