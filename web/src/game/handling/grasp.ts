// Free handling, whatever the board: a selection, what is being done with it, and what the rules make of that.
import { useMemo, useRef, useState } from "preact/hooks";
import type { Draft, Handling, Question, Stroke, Tool, Waypoint } from "../../api/types";
import type { Point } from "../../board/geometry";

export interface Referee {
  /** It settles once the game has answered. */
  act(actions: string[]): Promise<void>;
  /** Asks what a stroke comes to. */
  draft(stroke: Stroke): Promise<Draft>;
}

/** What the hand is doing with the selection. */
export interface Plan {
  /** The key of a tool. With none, it is the one that a plain drag uses. */
  tool?: string | undefined;
  way: Waypoint[];
  /** Where on the board the hand has taken the first piece or the handle. */
  at?: Point | undefined;
}

/**
 * A plan is `shown` while a pointer carries it or rests on its button, and `held` until it is `confirmed`.
 * Once `released` it is carried out as soon as its draft is in, unless a choice of heading is left; `weighed` is the
 * same, but also stops to show any odds, for a finger or a key, which cannot hover.
 */
export type Stage = "shown" | "held" | "weighed" | "released" | "confirmed";

/** The handling of one question. It keeps one request in flight, and then asks about the newest plan. */
export class Grasp {
  /** The first is the piece under the hand. */
  selection: readonly string[] = [];
  /** The draft of the selection alone: its tools and overlays. */
  kit: Draft | undefined;
  plan: Plan | undefined;
  stage: Stage = "shown";
  /** The latest answer, which may be to a slightly older plan. */
  draft: Draft | undefined;
  /** It is cleared once the question has gone, so that a late draft cannot answer the next one. */
  open = true;
  private picked: string | undefined;
  private answered: { selection?: readonly string[]; plan?: Plan } = {};
  private asking = false;

  constructor(
    readonly handling: Handling,
    public referee: Referee,
    private readonly changed: () => void,
  ) {}

  get tools(): readonly Tool[] {
    return this.kit?.tools ?? [];
  }

  /** The tool that a drag, a click on the ground or an arrow key works. */
  get tool(): Tool | undefined {
    return this.tools.find(({ key }) => key === this.picked) ?? this.toolFor(undefined);
  }

  /** The piece under the hand, alone and then in each larger set. */
  get sets() {
    const [lead] = this.selection;
    if (!lead) return [];
    const sets = this.handling.sets?.filter(({ pieces }) => pieces.length > 1 && pieces.includes(lead)) ?? [];
    return [{ label: "One", pieces: [lead] }, ...sets].filter(
      (set, i, all) => all.findIndex((other) => alike(other.pieces, set.pieces)) === i,
    );
  }

  /** Whether there is a plan that waits only to be confirmed. */
  get confirmable() {
    return this.stage === "held" && !!this.draft?.actions?.length;
  }

  can = (piece: string | undefined): piece is string => !!piece && this.handling.pieces.includes(piece);
  holds = (pieces: readonly string[]) => alike(pieces, this.selection);
  toolFor = (key: string | undefined) => this.tools.find((tool) => (key ? tool.key === key : tool.form === "drag"));

  select(pieces: readonly string[], lead = pieces[0]) {
    if (lead !== this.selection[0] || !this.holds(pieces)) {
      if (!this.holds(pieces)) [this.kit, this.picked] = [undefined, undefined];
      this.selection = lead ? [lead, ...pieces.filter((piece) => piece !== lead)] : [];
    }
    this.propose(undefined);
  }

  /** Selects a piece, or if it is selected, the next larger set. After the largest comes the piece alone. */
  widen(piece: string) {
    if (!this.selection.includes(piece)) return this.select([piece]);
    this.select(this.selection, piece);
    const wider = this.sets.find(({ pieces }) => pieces.length > this.selection.length);
    this.select(wider?.pieces ?? [piece], piece);
  }

  /** Selects the largest set that holds a piece, or else the smallest. */
  gather(piece: string, largest: boolean) {
    this.select([piece]);
    this.select(this.sets.at(largest ? -1 : 1)?.pieces ?? [piece], piece);
  }

  toggle(piece: string) {
    const others = this.selection.filter((other) => other !== piece);
    this.select(this.selection.includes(piece) ? others : [piece, ...(this.handling.many ? others : [])]);
  }

  pick(tool: string) {
    this.picked = tool;
    this.propose(undefined);
  }

  propose(plan: Plan | undefined, stage: Stage = "shown") {
    // A button's move is drafted as it is pointed at. On a grid a drag changes nothing until it comes to another cell.
    const same = plan && JSON.stringify([plan.tool, plan.way]) === JSON.stringify([this.plan?.tool, this.plan?.way]);
    if (same && this.answered.plan === this.plan) this.answered.plan = plan;
    if (!plan || plan.tool !== this.plan?.tool) this.draft = undefined;
    [this.plan, this.stage] = [plan, plan ? stage : "shown"];
    // A plan that is carried or let go changes nothing on the screen until its draft is in.
    if (!plan || stage === "held") this.changed();
    void this.ask();
  }

  confirm = () => this.propose(this.plan, "confirmed");

  /** Drops the plan, or with none, the selection. */
  cancel = () => (this.plan ? this.propose(undefined) : this.select([]));

  private async ask() {
    if (this.asking) return;
    this.asking = true;
    // A selection may be made while the page renders, and must be asked about as the page then stands.
    await Promise.resolve();
    while (this.open && this.selection.length > 0) {
      const { selection, plan } = this;
      if (this.answered.selection !== selection) {
        const kit = await this.request({ pieces: [...selection] });
        if (selection === this.selection) [this.kit, this.answered] = [kit, { selection }];
      } else if (plan && this.answered.plan !== plan) {
        const tool = this.toolFor(plan.tool)?.key;
        const draft = tool ? await this.request({ pieces: [...selection], tool, way: plan.way }) : this.kit;
        if (selection === this.selection && this.plan && this.plan.tool === plan.tool)
          [this.draft, this.answered.plan] = [draft, plan];
      } else break;
      if (this.stage === "shown" || this.stage === "held") this.changed();
    }
    this.asking = false;
    if (this.open && this.stage !== "shown" && this.stage !== "held") await this.finish();
  }

  private request = (stroke: Stroke): Promise<Draft> =>
    this.referee.draft(stroke).catch((error: Error) => ({ fault: { text: error.message } }));

  private async finish() {
    const { actions, odds, headings = [] } = this.draft ?? {};
    const undecided = headings.length > 1 && this.plan?.way.at(-1)?.heading === undefined;
    const doubts = this.stage !== "confirmed" && (undecided || (this.stage === "weighed" && odds));
    if (!actions?.length || doubts) return this.propose(this.plan, "held");
    // The ghost stays until the pieces take its place. Meanwhile nothing is asked, so nothing is sent twice.
    this.asking = true;
    await this.referee.act(actions);
    this.asking = false;
    if (this.open) this.propose(undefined);
  }
}

const alike = (a: readonly string[], b: readonly string[]) => a.length === b.length && a.every((id) => b.includes(id));

/** The grasp on a question's pieces, if they can be moved freely. */
export function useGrasp(question: Question | null, referee: Referee): Grasp | undefined {
  const [, setRevision] = useState(0);
  const last = useRef<{ grasp: Grasp; moment: string }>(undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a question has one grasp, which is given the referee below.
  const grasp = useMemo(() => {
    if (last.current) last.current.grasp.open = false;
    if (!question?.handling) return undefined;
    const next = new Grasp(question.handling, referee, () => setRevision((n) => n + 1));
    // What has just been moved and can be moved again stays selected, as in setting up.
    const kept = last.current?.moment === question.kind ? last.current.grasp.selection : [];
    if (question.handling.pieces.length === 1) next.select(question.handling.pieces);
    else if (kept.length > 0 && kept.every(next.can)) next.select(kept);
    last.current = { grasp: next, moment: question.kind };
    return next;
  }, [question]);
  if (grasp) grasp.referee = referee;
  return grasp;
}
