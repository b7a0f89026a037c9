import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { failureOf } from "../api/http";
import type { Board, Message, Text } from "../api/types";
import { liveryOf } from "../art/livery";
import type { Seat } from "../game/seat";
import { IconButton } from "../ui/Icon";
import { capital } from "../ui/words";

const when = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" });

/** The game's messages, fetched as the room tells of them. */
export function useMessages(seat: Seat): Message[] {
  const [messages, setMessages] = useState<Message[]>([]);
  const [had, last, { connected }] = [messages.at(-1)?.id ?? 0, seat.room?.chat ?? 0, seat];
  useEffect(() => {
    if (last <= had || !connected) return;
    const add = (more: Message[]) => setMessages((old) => [...old.filter(({ id }) => id <= had), ...more]);
    // A fetch that fails is made again when the stream reconnects.
    seat
      .call(`/chat?since=${had}`)
      .then(async (response) => add(await response.json()))
      .catch(() => {});
  }, [seat, had, last, connected]);
  return messages;
}

export function Remark({ board, message: { from, text, said } }: { board: Board; message: Message }) {
  const side = board.sides.find(({ id }) => id === from);
  return (
    <p class={`remark ${side ? liveryOf(board.sides, from).colour : ""} ${from ? "" : "official"}`}>
      <b>{side?.name ?? capital(from || "notice")}</b> <time dateTime={said}>{when.format(new Date(said))}</time>
      <span>{text}</span>
    </p>
  );
}

interface Props {
  seat: Seat;
  board: Board;
  messages: readonly Message[];
  onClose(): void;
}

export function Chat({ seat, board, messages, onClose }: Props) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  const [list, field] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because the chat grew.
  useLayoutEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [messages]);
  useEffect(() => field.current?.focus(), [field]);
  const send = (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    setProblem(undefined);
    seat.call("/chat", { text } satisfies Text).catch((error) => {
      setText((typed) => typed || text);
      setProblem(failureOf(error).message);
    });
  };
  return (
    <aside class="chat" aria-label="Chat" onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <header>
        <h2>Chat</h2>
        <IconButton name="close" label="Close the chat" onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it. */}
      <div ref={list} role="log" aria-label="Messages" tabIndex={0}>
        {messages.length === 0 && <p class="kind">Messages wait here for whoever is away. Spectators read them too.</p>}
        {messages.map((message) => (
          <Remark key={message.id} board={board} message={message} />
        ))}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <form onSubmit={send}>
        <input
          ref={field}
          aria-label="Message"
          maxLength={500}
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          Send
        </button>
      </form>
    </aside>
  );
}
