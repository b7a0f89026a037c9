import { useMemo, useState } from "preact/hooks";
import type { Board } from "../api/types";
import { battleBoard, dealt } from "./battles";
import type { Playback } from "./playback";
import type { Known } from "./seat";

/**
 * The board and scene on screen. In a campaign, a battle takes the map's place, unless the player glances back.
 * One that nobody watches is seen only at its end.
 */
export function useStaging(known: Known, playback: Playback) {
  const {
    view,
    chronicle: { frames },
  } = known;
  const { shown, reviewing } = playback;
  const frame = frames[shown] ?? view.scene;
  const battle = frame.battle?.brief && playback.playing && !reviewing && !playback.held ? undefined : frame.battle;
  const fought = battle && battleBoard(known.board, frame);
  const [glancedFrom, setGlancedFrom] = useState<Board>();
  const glancing = !!fought && glancedFrom === fought;
  const [board, scene] = fought && !glancing ? [fought, battle.scene] : [known.board, frame];
  const before = board === known.board ? playback.beat?.before : playback.beat?.before.battle?.scene;
  const beat = useMemo(
    () => (playback.beat && before && !glancing ? { ...playback.beat, before } : undefined),
    [playback.beat, before, glancing],
  );
  const cards = useMemo(
    () =>
      frames.some((some) =>
        board === known.board
          ? dealt(some)
          : battleBoard(known.board, some) === board && dealt(some.battle?.scene ?? some),
      ),
    [frames, board, known.board],
  );
  return {
    board,
    scene,
    beat,
    battle,
    cards,
    glancing,
    glance: (on: boolean) => setGlancedFrom(on ? fought : undefined),
  };
}
