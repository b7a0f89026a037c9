import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Event, Scene } from "../api/types";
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

/** Plays a game's events one by one, as they arrive or from any point in its history. */
export function usePlayback({ events, frames }: Chronicle, viewer: string, speed: Speed, start: Playhead): Playback {
  const [head, setHead] = useState(start);
  const total = events.length;
  const { playing } = head;
  // A replay that has played to the end is over.
  const reviewing = head.reviewing && !(playing && !head.acting && head.shown >= total);
  const lengthOf = (event: Event | undefined) =>
    !event || (speed === "off" && !reviewing) ? 0 : duration(event, reviewing ? "" : viewer) * stretch[speed];

  let shown = Math.min(head.shown, total);
  let acting = !!head.acting && head.shown <= total;
  while (playing && !acting && shown < total) acting = lengthOf(events[shown++]) > 0;

  const [event, before] = acting ? [events[shown - 1], frames[shown - 1]] : [];
  const ms = lengthOf(event);
  const beat = useMemo(() => event && before && { event, before, ms }, [event, before, ms]);

  useLayoutEffect(() => {
    setHead((old) => ({ ...old, shown, reviewing, acting: !!beat }));
    if (!beat) return;
    const timer = setTimeout(() => setHead((old) => ({ ...old, acting: false })), beat.ms);
    return () => clearTimeout(timer);
  }, [shown, reviewing, beat]);

  const pauseAt = (at: number, acting = false) => setHead({ shown: at, reviewing: true, playing: false, acting });
  return {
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
    catchUp: () => setHead({ shown: total, reviewing: false, playing: true }),
  };
}
