import type { ComponentChildren } from "preact";
import type { Board, Gesture, Scene } from "../api/types";
import { SpaceDetails } from "../board/map/SpaceDetails";
import { IconButton } from "../ui/Icon";
import { Details, hasDetails } from "./Details";

const spaceOf = (board: Board, { card, cell }: Gesture) =>
  card ? undefined : board.map?.spaces.find(({ name }) => name === cell);

/** Whether the inspector has anything to say about what was pointed at. */
export const inspectable = (board: Board, scene: Scene, subject: Gesture) =>
  !!spaceOf(board, subject) || hasDetails(scene, subject);

interface Props {
  board: Board;
  scene: Scene;
  /** Pointing changes the subject. On a narrow screen the panel takes a tap to open. */
  subject: (Gesture & { open?: boolean }) | undefined;
  onClose(): void;
  /** What it shows with no subject. */
  children: ComponentChildren;
}

export function Inspector({ board, scene, subject, onClose, children }: Props) {
  const space = subject && spaceOf(board, subject);
  return (
    <aside class={`inspector details ${subject?.open ? "open" : ""}`} aria-label="Details">
      <IconButton name="close" label="Close" onClick={onClose} />
      {space ? (
        <SpaceDetails board={board} scene={scene} space={space} />
      ) : subject && hasDetails(scene, subject) ? (
        <Details board={board} scene={scene} subject={subject} />
      ) : (
        children
      )}
    </aside>
  );
}
