import { useEffect, useState } from "preact/hooks";
import { Failure } from "../api/http";
import { hostKey } from "../api/keys";
import { stored } from "../api/storage";
import type { Board, Question, Scene, View } from "../api/types";
import type { Surface } from "../board/surface";
import type { Playback } from "../game/playback";
import type { Tool } from "../game/Sidebar";
import type { Known, Seat } from "../game/seat";
import { Confirm } from "../ui/Dialog";
import { usePreference } from "../ui/hooks";
import { Icon, type IconName } from "../ui/Icon";
import { ChancePad } from "./ChancePad";
import { Chat, Remark, useMessages } from "./Chat";
import { Invite } from "./Invite";
import { usePointing } from "./pointer";
import { Rematch } from "./Rematch";
import { useSince } from "./since";
import { useSummons } from "./summons";
import { Plea, SharedTakeBack } from "./TakeBack";
import { carryTokens, uninvited } from "./tokens";

interface Context {
  seat: Seat;
  known: Known;
  /** The board, scene and question on screen. */
  board: Board;
  scene: Scene;
  surface: Surface;
  question: Question | null;
  playback: Playback;
  /** Two people share the screen. */
  shared: boolean;
  act(actions: string[]): void;
  fail(error: unknown): void;
}

const greeted = (game: string) => stored<boolean>(`greeted.${game}`);

const blocked = "This browser blocks Punica's notifications. Allow them in its settings for this site.";

/** All that the game screen has for playing with other people, in parts for it to place. */
export function useTogether({ seat, known, board, scene, surface, question, playback, shared, act, fail }: Context) {
  const { view } = known;
  const { game, room } = seat;
  const sides = Object.keys(view.players);
  const people = sides.filter((side) => view.players[side] === "human").length;
  const linked = !shared && (people === 2 || (people === 1 && !view.seat));
  const playing = !view.result && (!!view.seat || shared);

  const [dialog, setDialog] = useState<"invite" | "take-back" | undefined>(
    uninvited.get() === game ? "invite" : undefined,
  );
  const close = () => {
    uninvited.clear();
    setDialog(undefined);
  };
  // Changing seats builds the screen anew, and the dialog is to stay open.
  const invite = () => {
    uninvited.set(game);
    setDialog("invite");
  };

  const messages = useMessages(seat);
  const [chatting, setChatting] = useState(false);
  const [read, setRead] = usePreference(`read.${game}`, 0);
  const unread =
    shared || chatting ? [] : messages.filter(({ id, from }) => id > read && !(from && from === view.seat));
  const [latest, newest] = [unread.at(-1), messages.at(-1)?.id ?? 0];
  useEffect(() => void (chatting && newest > read && setRead(newest)));
  useEffect(() => void (room?.rematch && carryTokens(game, room.rematch, sides)));

  const pointing = usePointing({ seat, board, scene, surface, battle: board !== known.board, fail });
  const since = useSince(linked ? `${game}.${view.seat}` : undefined, known.chronicle.events, playback);
  // A guest comes straight from a link, and has chosen nothing.
  const [greeting] = useState(() => !hostKey() && !greeted(game).get());
  useEffect(() => greeted(game).set(true), [game]);
  const own = board.sides.find(({ id }) => id === view.seat)?.name;
  const plea = shared ? undefined : view.take_back;
  const call =
    plea && plea.side !== view.seat
      ? "Take-back?"
      : view.question && view.waiting === view.seat
        ? "Your move"
        : latest && "New message";
  const bell = useSummons(game, view.title, linked ? call : undefined);
  const say = (word: string) => void seat.takeBack(word).catch(fail);

  const present = (name: string) => (seat.connected && room?.present?.[name]) || 0;
  const watchers = present("spectator") - (view.seat ? 0 : 1);
  const company = linked || (!shared && (watchers > 0 || messages.some(({ from }) => from)));
  const mayTakeBack = playing && (people === 2 || !!view.real?.dice);
  const real = [view.real?.dice && "dice", view.real?.cards && people === 2 && "cards"].filter(Boolean).join(" and ");
  const button = (icon: IconName, label: string, run: () => void, pressed?: boolean, count = 0) => (
    <button type="button" data-together={icon} title={label} aria-label={label} aria-pressed={pressed} onClick={run}>
      <Icon name={icon} />
      {count > 0 && <b>{count}</b>}
    </button>
  );
  const ring = () => void bell?.toggle().then((answer) => answer === "denied" && fail(new Failure(blocked)));

  return {
    pointing,
    since,
    tools: (hostKey() ? [{ icon: "invite", label: "Invite", run: invite }] : []) satisfies Tool[],
    bar: (company || mayTakeBack) && (
      <div class="company">
        {company ? (
          <Presence board={board} view={view} present={present} watchers={watchers} />
        ) : (
          <p>{view.real?.companion ? "On a real table" : real ? `With real ${real}` : "Two at one screen"}</p>
        )}
        {company && view.result && <Rematch seat={seat} view={view} fail={fail} />}
        {mayTakeBack && button("take-back", "Take a move back", () => setDialog("take-back"))}
        {company &&
          view.seat &&
          button("pointer", "Point at a place", () => pointing.setAiming(!pointing.aiming), pointing.aiming)}
        {linked && playing && bell && button("bell", "Notify me of my move", ring, bell.on)}
        {company && button("chat", "Chat", () => setChatting(!chatting), chatting, unread.length)}
      </div>
    ),
    stage: (
      <>
        <div class="banners">
          {company && greeting && !view.result && (
            <p class="banner greeting paper" role="status">
              <span>
                <b>{own ? `You play ${own}.` : "You are watching."}</b>{" "}
                {own ? "Every move is saved, and your link brings you back." : "Hidden cards stay hidden from you."}
              </span>
            </p>
          )}
          {plea && <Plea board={board} plea={plea} own={plea.side === view.seat} say={say} />}
          {pointing.aiming && <p class="banner paper">Tap the place that you want to show.</p>}
          {company && latest && (
            <div key={latest.id} class="banner whisper paper" role="status">
              <Remark board={board} message={latest} />
            </div>
          )}
        </div>
      </>
    ),
    panels: (
      <>
        {question && view.chance && (
          <ChancePad
            key={view.version}
            board={board}
            chance={view.chance}
            latest={known.chronicle.events.findLast(({ text }) => text)?.text}
            act={act}
          />
        )}
        {chatting && <Chat seat={seat} board={board} messages={messages} onClose={() => setChatting(false)} />}
        {dialog === "invite" && <Invite game={game} board={known.board} view={view} room={room} onClose={close} />}
        {dialog === "take-back" &&
          (shared ? (
            <SharedTakeBack game={game} board={board} fail={fail} onClose={close} />
          ) : (
            <Confirm
              title="Take a move back?"
              verb={people === 2 ? "Ask" : "Take back"}
              onConfirm={() => say("ask")}
              onClose={close}
            >
              {people === 2 ? "If your opponent allows it, play" : "Play"} goes back to your last decision. Dice and
              draws since then are made again, and the log records it.
            </Confirm>
          ))}
      </>
    ),
  };
}

interface PresenceProps {
  board: Board;
  view: View;
  present(side: string): number;
  watchers: number;
}

/** Who else has the game open. */
function Presence({ board, view, present, watchers }: PresenceProps) {
  const others = board.sides.filter(({ id }) => id !== view.seat && view.players[id] === "human");
  return (
    <p class="presence" role="status">
      {others.map(({ id, name }) => (
        <span key={id} class={present(id) ? "here" : "away"}>
          {name} {present(id) ? "is here" : "is away"}
        </span>
      ))}
      {view.seat ? (
        watchers > 0 && <span>{watchers} watching</span>
      ) : (
        <span>{watchers > 0 ? `You and ${watchers} more are watching` : "You are watching"}</span>
      )}
    </p>
  );
}
