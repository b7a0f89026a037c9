import { useEffect, useMemo, useState } from "preact/hooks";
import { type Failure, failureOf, json, request } from "../api/http";
import { follow } from "../api/stream";
import type {
  Actions,
  Board,
  Consent,
  Gesture,
  Head,
  Hint,
  Pointer,
  Preview,
  Pulse,
  Refusal,
  ReviewState,
  Stroke,
  Versioned,
  View,
} from "../api/types";
import { type Chronicle, extended } from "./chronicle";

/** Only the first view comes with its scene. The log gives the later ones. */
type LeanView = Omit<View, "scene"> & Partial<Pick<View, "scene">>;

export interface Known {
  view: View;
  board: Board;
  chronicle: Chronicle;
}

/** One token's dealings with a game. Requests that change what it knows go one at a time. */
export class Seat {
  known: Known | undefined;
  connected = true;
  /** Who is here and what has been said, and the last place that anyone pointed at. */
  room: Pulse | undefined;
  pointer: Pointer | undefined;
  /** Set once the game can no longer be shown with this token. */
  failure: Failure | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private acting = false;

  constructor(
    readonly game: string,
    private readonly token: string,
    private readonly changed: () => void,
  ) {}

  /** Loads the game, and keeps up with it until the signal. */
  async watch(signal: AbortSignal) {
    const fail = (error: unknown) => {
      this.failure = failureOf(error);
      this.changed();
    };
    await this.exchange("").catch(fail);
    if (this.failure) return;
    await follow(this.game, this.token, signal, {
      pulse: (pulse) => {
        // A pulse that only names a version comes just before the reply to a move, and drawing it would delay that.
        const news = JSON.stringify({ ...this.room, version: pulse.version }) !== JSON.stringify(pulse);
        this.room = pulse;
        this.pointer = pulse.pointer ?? this.pointer;
        if (news || pulse.pointer) this.changed();
        void this.queue.then(() => (pulse.version > (this.known?.view.version ?? 0) ? this.refresh() : undefined));
      },
      connected: (connected) => {
        this.connected = connected;
        this.changed();
      },
      refused: fail,
    });
  }

  act = (actions: string[]) => this.command("/actions", (version): Actions => ({ version, actions }));
  undo = () => this.command("/undo", (version): Versioned => ({ version }));
  takeBack = (say: string) => this.command("/takeback", (version): Consent => ({ version, say }));
  resign = () => this.command("/resign", (version): Versioned => ({ version }));
  agreeToHints = (agree: boolean) => this.exchange("/hints", { agree }, "PUT");
  setOrder = (key: string, setting: string) => this.exchange("/orders", { [key]: setting }, "PUT");

  /** Asks what a stroke comes to. It commits nothing. */
  draft = async (stroke: Stroke) => {
    const body: Actions = { version: this.known?.view.version ?? 0, stroke };
    return (await json<Preview>(`games/${this.game}/preview`, { token: this.token, body })).draft ?? {};
  };
  hint = () =>
    json<Hint>(`games/${this.game}/hint`, { token: this.token, body: { version: this.known?.view.version ?? 0 } });
  review = () => json<ReviewState>(`games/${this.game}/review`, { token: this.token });
  why = (gesture: Gesture) => json<Refusal>(`games/${this.game}/why`, { token: this.token, body: gesture });
  call = (path: string, body?: object) => request(`games/${this.game}${path}`, { token: this.token, body });
  briefing = () => json<Head>(`games/${this.game}/scenario`, { token: this.token });
  file = async (token = this.token) => (await request(`games/${this.game}/export`, { token })).blob();

  /** A refresh that fails loses nothing: the stream names the version again when it reconnects. */
  private refresh = () => this.exchange("").catch(() => {});

  /** Sends a command made from the view on screen, unless another is still on its way. */
  private async command(path: string, body: (version: number) => object) {
    if (this.acting || !this.known) return;
    this.acting = true;
    try {
      await this.exchange(path, body(this.known.view.version));
    } catch (error) {
      if (failureOf(error).status === 409) await this.refresh();
      throw error;
    } finally {
      this.acting = false;
    }
  }

  private exchange(path: string, body?: object, method?: string): Promise<void> {
    const done = this.queue.then(async () => {
      const since = this.known?.chronicle.events.at(-1)?.id ?? 0;
      const call = { token: this.token, body, method };
      const view = await json<LeanView>(`games/${this.game}${path}?lean&since=${since}`, call);
      const board = this.known?.board ?? view.scene?.board;
      const chronicle = extended(this.known?.chronicle, view.log);
      const scene = view.scene ?? chronicle?.frames.at(-1);
      if (board && chronicle && scene) this.known = { view: { ...view, scene }, board, chronicle };
      this.changed();
    });
    this.queue = done.catch(() => {});
    return done;
  }
}

export function useSeat(game: string, token: string): Seat {
  const [, setRevision] = useState(0);
  const seat = useMemo(() => new Seat(game, token, () => setRevision((n) => n + 1)), [game, token]);
  useEffect(() => {
    let stop = new AbortController();
    const mounted = new AbortController();
    const again = ({ persisted }: PageTransitionEvent) => {
      if (!persisted) return;
      stop = new AbortController();
      void seat.watch(stop.signal);
    };
    // A page that is kept for the Back button would hold its stream open, and its player would seem to be there.
    addEventListener("pagehide", () => stop.abort(), mounted);
    addEventListener("pageshow", again, mounted);
    void seat.watch(stop.signal);
    return () => {
      stop.abort();
      mounted.abort();
    };
  }, [seat]);
  return seat;
}
