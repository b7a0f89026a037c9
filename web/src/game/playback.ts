import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Event, Scene } from "../api/types";
import { holds } from "./battles";
import type { Chronicle } from "./chronicle";
import { duration, haste, type Speed, stretch, together } from "./pace";

/** The event that is being acted out. */
export interface Beat {
  event: Event;
  /** All that are acted out at once, such as the moves of a line. The event is the last of them. */
  events: readonly Event[];
  before: Scene;
  ms: number;
}

export interface Playback {
  /** How many events the screen has reached, of how many. */
  shown: number;
  total: number;
  beat: Beat | undefined;
  /** The player has the controls: this is the history, or a game between computers. */
  reviewing: boolean;
  playing: boolean;
  /** The screen shows the game as it now stands, and is at rest. */
  current: boolean;
  /** The game has stopped at the beat until the player goes on. */
  held: boolean;
  goOn(): void;
  /** Skips the animation, as far as the next thing that holds the game. */
  skip(): void;
  seek(shown: number): void;
  step(by: 1 | -1): void;
  setPlaying(playing: boolean): void;
  /** Skips whatever is left, and follows the game from there. */
  catchUp(): void;
}

interface Playhead {
  shown: number;
  reviewing: boolean;
  playing: boolean;
  /** The last event shown is still being acted out. */
  acting?: boolean;
  /** How many are being acted out together. */
  span?: number;
}

/** How long a replay rests on what would hold a game, in milliseconds. */
const reading = 2500;
/** How long pieces take to move together, in milliseconds. */
const march = 650;

/** Plays a game's events one by one, as they arrive or from any point in its history. */
export function usePlayback({ events, frames }: Chronicle, viewer: string, speed: Speed, start: Playhead): Playback {
  const [head, setHead] = useState(start);
  const total = events.length;
  const { playing } = head;
  // A replay that has played to the end is over.
  const reviewing = head.reviewing && !(playing && !head.acting && head.shown >= total);
  const holdsAt = (i: number) => !!events[i] && holds(events[i], frames[i + 1]);
  const lengthOf = (i: number, span: number) => {
    const event = events[i];
    if (!event || (speed === "off" && !reviewing)) return 0;
    if (holdsAt(i) && reviewing) return reading * stretch[speed];
    if (frames[i]?.battle?.brief && playing) return 0;
    return (span > 1 ? march : duration(event, reviewing ? "" : viewer) * haste(events, i)) * stretch[speed];
  };

  let shown = Math.min(head.shown, total);
  let acting = !!head.acting && head.shown <= total;
  let span = head.span ?? 1;
  while (playing && !acting && shown < total) {
    span = together(events, shown);
    shown += span;
    acting = lengthOf(shown - 1, span) > 0 || holdsAt(shown - 1);
  }
  const held = acting && !reviewing && holdsAt(shown - 1);

  const [event, before] = acting ? [events[shown - 1], frames[shown - span]] : [];
  const ms = acting ? lengthOf(shown - 1, span) : 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: later events must not start a beat again.
  const beat = useMemo(
    () => event && before && { event, events: events.slice(shown - span, shown), before, ms },
    [event, before, ms],
  );

  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because the screen has come to another event.
  useLayoutEffect(() => {
    const reached = { shown, span, reviewing, acting: !!beat };
    // In play the screen is already what this head would give, and drawing it twice would delay the move.
    if (!head.reviewing && acting === !!beat) Object.assign(head, reached);
    else setHead((old) => ({ ...old, ...reached }));
    if (!beat || held) return;
    const timer = setTimeout(() => setHead((old) => ({ ...old, acting: false })), beat.ms);
    return () => clearTimeout(timer);
  }, [shown, span, reviewing, beat, held]);

  const pauseAt = (at: number, acting = false) => setHead({ shown: at, reviewing: true, playing: false, acting });
  const goOn = () => setHead({ shown, reviewing, playing });
  const catchUp = () => setHead({ shown: total, reviewing: false, playing: true });
  return {
    held,
    goOn,
    skip() {
      const next = reviewing ? -1 : events.findIndex((_, i) => i >= shown && holdsAt(i));
      if (held) goOn();
      else if (next < 0) catchUp();
      else setHead({ shown: next, reviewing, playing });
    },
    shown,
    total,
    beat,
    reviewing,
    playing: playing && (shown < total || acting),
    current: shown === total && !acting,
    seek: pauseAt,
    step(by) {
      let at = shown + by;
      while (at > 0 && at < total && !events[at - 1]?.text) at += by;
      if (at >= 0 && at <= total) pauseAt(at, by > 0);
    },
    setPlaying: (playing) => setHead({ shown: playing && shown === total ? 0 : shown, reviewing: true, playing }),
    catchUp,
  };
}
