import type { ComponentChildren } from "preact";
import type { Board } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";

interface Props {
  board: Board;
  side: string | undefined;
  /** The line itself; `tools` are the buttons at its end. */
  children: ComponentChildren;
  tools: ComponentChildren;
}

/** The one line that says whose move it is and what to do. */
export function Prompt({ board, side, children, tools }: Props) {
  const livery = side ? liveryOf(board.sides, side) : undefined;
  return (
    <div class={`prompt ${livery?.colour ?? ""}`}>
      <p role="status">
        {livery && (
          <strong>
            <SideMark livery={livery} />
            <span>{board.sides.find(({ id }) => id === side)?.name}</span>
          </strong>
        )}
        <span class="prompt-text">{children}</span>
      </p>
      {tools}
    </div>
  );
}
