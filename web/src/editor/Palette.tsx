import { useMemo, useState } from "preact/hooks";
import type { Board, EditorTool } from "../api/types";
import { liveryOf } from "../art/livery";
import { rove } from "../board/roving";
import { Icon } from "../ui/Icon";
import { Segments } from "../ui/Segments";
import { Swatch } from "./Swatch";

/** The two tools that are the client's own. */
export const [pointer, eraser] = ["", "eraser"];

interface Props {
  board: Board;
  tools: readonly EditorTool[];
  held: string;
  /** `dragging` is set if a mouse may now carry the tool to the board. */
  onTake(tool: string, dragging?: boolean): void;
}

export function Palette({ board, tools, held, onTake }: Props) {
  const [shelf, setShelf] = useState("");
  const onShelf = tools.filter(({ side = "", grip }) => side === shelf && grip !== "button");
  const swatches = useMemo(
    () => new Map(tools.map((tool) => [tool.id, <Swatch key={tool.id} board={board} tool={tool} />])),
    [board, tools],
  );
  const stop = onShelf.find(({ id }) => id === held) ?? onShelf[0];
  return (
    <section class={`palette ${shelf && liveryOf(board.sides, shelf).colour}`} aria-label="Palette">
      <div class="hands">
        <button
          type="button"
          aria-pressed={held === pointer}
          title="Select and move (V)"
          onClick={() => onTake(pointer)}
        >
          <Icon name="select" /> <span>Select</span>
        </button>
        <button type="button" aria-pressed={held === eraser} title="Erase (E)" onClick={() => onTake(eraser)}>
          <Icon name="erase" /> <span>Erase</span>
        </button>
      </div>
      <Segments
        label="Shelf"
        options={[{ value: "", label: "Ground" }, ...board.sides.map(({ id, name }) => ({ value: id, label: name }))]}
        value={shelf}
        onChange={setShelf}
      />
      <div class="kit" role="toolbar" aria-label="Tools" onKeyDown={rove}>
        {onShelf.map((tool) => (
          <button
            key={tool.id}
            type="button"
            data-tool={tool.id}
            data-cell
            tabIndex={tool === stop ? 0 : -1}
            aria-pressed={tool.id === held}
            onPointerDown={(event) => event.pointerType === "mouse" && onTake(tool.id, true)}
            onClick={() => onTake(tool.id)}
          >
            {swatches.get(tool.id)}
            <span>{tool.legend.name}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
