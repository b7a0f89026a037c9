import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Event, Scene } from "../api/types";
import { holds } from "./battles";
import type { Chronicle } from "./chronicle";
import { duration, type Speed, stretch } from "./pace";

/** The event that is being acted out. */
export interface Beat {
  event: Event;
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

export interface Playhead {
  shown: number;
  reviewing: boolean;
  playing: boolean;
  /** The last event shown is still being acted out. */
  acting?: boolean;
}

/** How long a replay rests on what would hold a game, in milliseconds. */
const reading = 2500;

/** Plays a game's events one by one, as they arrive or from any point in its history. */
export function usePlayback({ events, frames }: Chronicle, viewer: string, speed: Speed, start: Playhead): Playback {
  const [head, setHead] = useState(start);
  const total = events.length;
  const { playing } = head;
  // A replay that has played to the end is over.
  const reviewing = head.reviewing && !(playing && !head.acting && head.shown >= total);
  const holdsAt = (i: number) => !!events[i] && holds(events[i], frames[i + 1]);
  const lengthOf = (i: number) => {
    const event = events[i];
    if (!event || (speed === "off" && !reviewing)) return 0;
    if (holdsAt(i) && reviewing) return reading * stretch[speed];
    if (frames[i]?.battle?.brief && playing) return 0;
    return duration(event, reviewing ? "" : viewer) * stretch[speed];
  };

  let shown = Math.min(head.shown, total);
  let acting = !!head.acting && head.shown <= total;
  while (playing && !acting && shown < total) {
    acting = lengthOf(shown) > 0 || holdsAt(shown);
    shown++;
  }
  const held = acting && !reviewing && holdsAt(shown - 1);

  const [event, before] = acting ? [events[shown - 1], frames[shown - 1]] : [];
  const ms = acting ? lengthOf(shown - 1) : 0;
  const beat = useMemo(() => event && before && { event, before, ms }, [event, before, ms]);

  useLayoutEffect(() => {
    setHead((old) => ({ ...old, shown, reviewing, acting: !!beat }));
    if (!beat || held) return;
    const timer = setTimeout(() => setHead((old) => ({ ...old, acting: false })), beat.ms);
    return () => clearTimeout(timer);
  }, [shown, reviewing, beat, held]);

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
