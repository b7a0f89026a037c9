import { json } from "../api/http";
import { tokensOf } from "../api/keys";
import type { Board, Consent, TakeBack } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { glance } from "./tokens";

interface PleaProps {
  board: Board;
  plea: TakeBack;
  own: boolean;
  say(say: string): void;
}

/** A take-back that waits for consent, as either side sees it. */
export function Plea({ board, plea, own, say }: PleaProps) {
  const name = board.sides.find(({ id }) => (id === plea.side) !== own)?.name;
  return (
    <section class="banner plea paper" role="alert">
      <p>
        <b>{own ? `You have asked ${name} for a take-back` : `${name} asks to take a move back`}</b>
        <span>
          {plea.undoes && `Play goes back to before “${plea.undoes}” `}
          {plea.luck && "Dice and draws since then are made again."}
        </span>
      </p>
      <button type="button" class="button decline" onClick={() => say("decline")}>
        {own ? "Withdraw" : "Decline"}
      </button>
      {!own && (
        <button type="button" class="button primary allow" onClick={() => say("allow")}>
          Allow
        </button>
      )}
    </section>
  );
}

interface SharedProps {
  game: string;
  board: Board;
  fail(error: unknown): void;
  onClose(): void;
}

/** Two people at one screen ask and consent in one go. */
export function SharedTakeBack({ game, board, fail, onClose }: SharedProps) {
  const speak = async (side: string, say: string) => {
    const token = tokensOf(game).get()?.[side];
    const { version } = await glance(game, token);
    await json(`games/${game}/takeback`, { token, body: { version, say } satisfies Consent });
  };
  const takeBack = async (side: string, other: string) => {
    onClose();
    await speak(side, "ask");
    await speak(other, "allow");
  };
  return (
    <Dialog title="Take a move back?" class="narrow" onClose={onClose}>
      <p>
        If you both agree, play goes back to one side's last decision. Dice and draws since then are made again, and the
        log records it.
      </p>
      <footer>
        {board.sides.map(({ id, name }, i) => (
          <button
            key={id}
            type="button"
            class="button"
            onClick={() => void takeBack(id, board.sides[1 - i]?.id ?? "").catch(fail)}
          >
            {name}'s last move
          </button>
        ))}
      </footer>
    </Dialog>
  );
}
