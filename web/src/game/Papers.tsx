import { useState } from "preact/hooks";
import type { Board, Question, Sheet } from "../api/types";
import { Icon } from "../ui/Icon";
import { Dials } from "./Dials";
import { SheetTables } from "./Sheet";

interface Props {
  board: Board;
  sheet: Sheet | undefined;
  question: Question | null;
  act(actions: string[]): void;
  onPrint(): void;
}

/** Whether a question is a form about a battle on a real table: its result, or its companion. */
export const onTable = (question: Question | null) => !!question?.printable && !!question.dials;

/** What must be read or filled in, beside the board. A short sheet, or any on a phone, lies over it. */
export function Papers({ board, sheet, question, act, onPrint }: Props) {
  // The board shows combats itself.
  const [folded, setFolded] = useState(!!question?.combats);
  const title = sheet?.title ?? "Your choices";
  const dials = question?.dials?.length ?? 0;
  // A companion keeps one size from page to page.
  const short = dials + (sheet?.sections.flatMap(({ rows }) => rows).length ?? 0) <= (onTable(question) ? 4 : 6);
  // A long form would push its own result out of sight.
  const spread = !!sheet && dials > 8;
  const size = folded ? "folded" : short ? "short" : spread ? "spread" : "";
  return (
    <aside class={`papers ${size} ${onTable(question) ? "on-table" : ""}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {question?.printable && !folded && (
          <button type="button" data-print onClick={onPrint}>
            <Icon name="print" /> Print
          </button>
        )}
        <button type="button" aria-expanded={!folded} onClick={() => setFolded(!folded)}>
          {folded ? "Open" : "See the board"} <Icon name={folded ? "down" : "up"} />
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it. */}
      <div tabIndex={0} hidden={folded}>
        {question?.dials && <Dials question={question} act={act} />}
        {sheet && <SheetTables board={board} sheet={sheet} />}
      </div>
    </aside>
  );
}
