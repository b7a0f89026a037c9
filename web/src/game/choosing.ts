// Turns what a person points at into one of the question's choices.
import { useState } from "preact/hooks";
import type { Choice, Gesture, Piece, Question, Scene } from "../api/types";
import { type Referee, useGrasp } from "./handling/grasp";

interface Progress {
  question?: Question | null;
  selected?: string | undefined;
  /** The cell or card under the pointer or the keyboard's focus. */
  pointed?: Gesture | undefined;
  /** The choice whose button is under the pointer. */
  offered?: Choice | undefined;
  /** The attack that was pointed at last. Its odds stay up, so that their links can be reached. */
  weighed?: Choice | undefined;
  /** A finger cannot hover, so its first tap only arms a choice. */
  armed?: Choice | undefined;
  /** Choices that share what was clicked, for the person to pick from. */
  several?: Choice[] | undefined;
}

interface Listener extends Referee {
  /** The person tried something that no choice is attached to. */
  refused(gesture: Gesture): void;
  /** Opens the details of something, or with an empty gesture, closes them. */
  inspect(gesture: Gesture): void;
}

export type Choosing = ReturnType<typeof useChoosing>;

export function useChoosing(question: Question | null, scene: Scene, side: string, listener: Listener) {
  const { pieces, queue } = scene;
  const [kept, setKept] = useState<Progress>({});
  const now = kept.question === question ? kept : {};
  const update = (change: Progress) =>
    setKept((old) => ({ ...(old.question === question && old), ...change, question }));

  const grasp = useGrasp(question, listener);
  // Where pieces are moved freely, the menu's moves are only suggestions, offered for just the pieces in hand.
  const suggested = (choice: Choice) => !!grasp?.can(choice.piece) && !choice.cell && !question?.combats;
  const offered = question?.choices.filter((choice) => !grasp || choice.look !== "handled") ?? [];
  const choices = offered.filter((choice) => !suggested(choice));
  // A button that names one of the queue is also given by clicking him.
  const named = (choice: Choice) =>
    !choice.piece && !choice.cell && choice.affects?.length === 1
      ? queue?.find(({ piece }) => piece === choice.affects?.[0])?.piece
      : undefined;
  const ownerOf = (choice: Choice) => choice.piece ?? named(choice);
  const handled = grasp?.handling.pieces ?? [];
  const ready = new Set([...handled, ...choices.flatMap((choice) => ownerOf(choice) ?? [])]);
  const movers = new Set(choices.flatMap((choice) => (choice.cell && choice.piece) || []));
  const selected = grasp?.selection[0] ?? now.selected ?? (ready.size === 1 ? [...movers][0] : undefined);
  const targets = choices.filter((choice) => choice.cell && (!choice.piece || choice.piece === selected));
  const onCell = (cell: string | undefined) => targets.filter((choice) => choice.cell === cell);
  const onCard = (card: string | undefined) => choices.filter((choice) => card && choice.card === card);
  // A fight that needs no target to be chosen is picked by either of those in it.
  const fights = choices.filter((choice) => choice.piece && !choice.cell && choice.odds);
  const onPiece = (id: string | undefined) =>
    id && !ready.has(id)
      ? fights.filter((choice) => choice.affects?.includes(id))
      : choices.filter((choice) => id && ownerOf(choice) === id && !choice.cell);
  const select = (id?: string) => {
    grasp?.select(grasp.can(id) ? [id] : []);
    update({ selected: grasp?.can(id) ? undefined : id, weighed: undefined, armed: undefined, several: undefined });
  };
  const draft = grasp?.draft;
  const combatOf = (id = "") => {
    const combat = question?.combats?.find(({ attackers, defenders }) => [...attackers, ...defenders].includes(id));
    const find = (one: string) => pieces.find((piece) => piece.id === one);
    const names = (ids: string[]) => ids.map((one) => find(one)?.name).join(" and ");
    return (
      combat && {
        label: `${names(combat.attackers)} against ${names(combat.defenders)}`,
        odds: combat.odds,
        cell: find(id)?.at,
      }
    );
  };

  function pick(among: Choice[], confirm: boolean) {
    const [first] = among;
    if (!first) return;
    if (among.length > 1) update({ several: among, armed: undefined, weighed: first.odds && first });
    else if (confirm && now.armed !== first) update({ armed: first, several: undefined, weighed: first.odds && first });
    else void listener.act([first.action]);
  }

  /** The piece meant by a click on a cell: the one hit, unless only its companion can act. */
  function meant({ piece, cell }: Gesture): Piece | undefined {
    const rank = (p: Piece) => (p.id === piece ? 0 : p.leader ? 2 : 1);
    const here = pieces.filter((p) => p.at === cell).sort((a, b) => rank(a) - rank(b));
    return here.find((p) => ready.has(p.id)) ?? here[0];
  }

  function aim(cell: string | undefined, touch: boolean): boolean {
    const among = onCell(cell);
    pick(among, touch && !!(among[0]?.odds || among[0]?.hint));
    return among.length > 0;
  }

  return {
    grasp,
    combats: question?.combats ?? [],
    suggestions: offered.filter((choice) => suggested(choice) && grasp?.holds(choice.affects ?? [choice.piece ?? ""])),
    ready,
    /** The pieces among them that are worth picking. */
    promising: new Set([
      ...handled,
      ...choices.flatMap((choice) => (choice.look !== "minor" && ownerOf(choice)) || []),
    ]),
    selected,
    targets,
    fights,
    onCard,
    overlays: [...(question?.overlays ?? []), ...(draft?.overlays ?? grasp?.kit?.overlays ?? [])],
    armed: now.armed,
    several: now.several,
    weighed: draft?.odds
      ? { label: draft.label ?? "", odds: draft.odds, cell: pieces.find(({ id }) => id === selected)?.at }
      : (combatOf(now.pointed?.piece) ?? now.weighed ?? combatOf(selected)),
    /** The choice whose path and pieces the board shows. */
    considered:
      now.armed ??
      onCell(now.pointed?.cell)[0] ??
      onCard(now.pointed?.card)[0] ??
      onPiece(now.pointed?.piece)[0] ??
      now.offered,
    /** Choices with nothing on the board or in the hand to click. */
    buttons: [...choices.filter((c) => !c.card && !c.piece && !c.cell), ...onPiece(selected)],

    point(pointed: Gesture | undefined) {
      const attack = [...onCell(pointed?.cell), ...onPiece(pointed?.piece)].find((choice) => choice.odds);
      const elsewhere = pointed?.card || (pointed?.piece && pointed.piece !== selected);
      update({ pointed, ...((attack || elsewhere) && { weighed: attack }) });
    },

    offer: (choice: Choice | undefined) => update({ offered: choice, ...(choice?.odds && { weighed: choice }) }),

    /** Carries out a choice that was picked from a list. */
    choose: (choice: Choice) => listener.act([choice.action]),

    tap(gesture: Gesture, touch: boolean) {
      listener.inspect({});
      if (aim(gesture.cell, touch)) return;
      const piece = meant(gesture);
      if (piece && movers.has(piece.id) && piece.id !== selected) return select(piece.id);
      if (piece && onPiece(piece.id).length > 0 && !movers.has(piece.id))
        return pick(onPiece(piece.id), touch && onPiece(piece.id).some((choice) => choice.hint || choice.odds));
      listener.inspect(gesture);
      if (!question) return;
      if (!gesture.cell || (piece && piece.id === selected)) select();
      else if (piece?.side === side) listener.refused({ piece: piece.id });
      else if (selected) listener.refused({ piece: selected, cell: gesture.cell });
    },

    tapCard(card: string, touch: boolean) {
      const among = onCard(card);
      if (touch || among.length === 0) listener.inspect({ card });
      // A card that would do little is shown greyed, and takes a second click.
      if (among.length > 0) pick(among, touch || among.every(({ look }) => look === "minor"));
      else if (question && !touch) listener.refused({ card });
    },

    /** Selects the piece that a drag begins on, if it has somewhere to go. */
    lift(gesture: Gesture): string | undefined {
      const id = gesture.piece && meant(gesture)?.id;
      if (!id || !movers.has(id)) return undefined;
      select(id);
      return id;
    },

    drop(cell: string | undefined, touch: boolean) {
      const home = pieces.find((piece) => piece.id === selected)?.at;
      if (cell && cell !== home && !aim(cell, touch)) listener.refused({ piece: selected, cell });
    },

    cancel() {
      if (now.armed || now.several) update({ weighed: undefined, armed: undefined, several: undefined });
      else if (grasp?.plan) grasp.cancel();
      else select();
    },
  };
}
