import type { Board, Choice, Play } from "../api/types";

/** One numbered line of a plan, and the steps that it stands for. */
export interface Line {
  words: string;
  steps: Choice[];
}

export const strikes = ({ look }: Choice) => look === "attack" || look === "fire";

/** A step in words that stand without its menu. */
export function wordsOf(board: Board, { label, dial, card }: Choice): string {
  if (dial) return `${dial}: ${label}`;
  const name = board.cards?.[card ?? ""]?.name;
  if (name === label) return `Choose ${name}`;
  return name && !label.includes(name) ? `${name}: ${label}` : label;
}

/** The verb of a step that does no more than pick a piece. */
const pick = (step: Choice | undefined) =>
  step?.piece && !step.cell && !step.ghosts && !step.look ? /^\p{L}+(?= )/u.exec(step.label)?.[0] : undefined;

/** What a step adds to the one before, if that only picked the same piece by name. */
function sequel(before: Choice | undefined, { piece, label }: Choice): string | undefined {
  const [, name, rest] = /^(.+?): (.+)/.exec(label) ?? [];
  const same = name && before?.piece === piece && before?.label.toLowerCase().endsWith(name.toLowerCase());
  return same && !before?.cell && rest ? rest.charAt(0).toLowerCase() + rest.slice(1) : undefined;
}

/**
 * A plan's lines. Pieces picked in a row share one, as do a pick and what the piece then does. The end of a phase is told
 * only if it ends the plan.
 */
export function linesOf(board: Board, { steps }: Play): Line[] {
  const lines: Line[] = [];
  for (const step of steps) {
    if (!step.label || (step.look === "done" && step !== steps.at(-1))) continue;
    const [last, verb] = [lines.at(-1), pick(step)];
    const rest = last?.steps.length === 1 && sequel(last.steps[0], step);
    if (last && rest) Object.assign(last, { words: `${last.words}: ${rest}`, steps: [step] });
    else if (last && verb && verb === pick(last.steps[0]) && last.steps.every(({ piece }) => piece !== step.piece)) {
      last.steps.push(step);
      last.words = `${verb} ${last.steps.length} pieces, ringed on the board`;
    } else lines.push({ words: wordsOf(board, step), steps: [step] });
  }
  return lines;
}
