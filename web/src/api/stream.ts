import { failureOf, request } from "./http";
import type { Pulse } from "./types";

interface Listener {
  pulse(pulse: Pulse): void;
  connected(connected: boolean): void;
  /** The server knows the game or the token no longer, so there is no use in trying again. */
  refused(error: unknown): void;
}

const [firstRetry, lastRetry] = [250, 3000];
/** The server sends a line every 15 seconds. After this long without one, the connection has died unnoticed. */
const silence = 40_000;

/** Follows a game's event stream until the signal, reconnecting as needed. EventSource cannot send a token. */
export async function follow(game: string, token: string, signal: AbortSignal, listener: Listener) {
  for (let wait = firstRetry; ; wait = Math.min(wait * 2, lastRetry)) {
    const silent = new AbortController();
    const doubt = () => setTimeout(() => silent.abort(), silence);
    let timer = doubt();
    try {
      const response = await request(`games/${game}/events?room`, {
        token,
        signal: AbortSignal.any([signal, silent.signal]),
      });
      listener.connected(true);
      wait = firstRetry;
      await readLines(response, (line) => {
        clearTimeout(timer);
        timer = doubt();
        if (line.startsWith("data:")) listener.pulse(JSON.parse(line.slice(5)));
      });
    } catch (error) {
      const { unauthorized, status } = failureOf(error);
      if (unauthorized || status === 404) return listener.refused(error);
    } finally {
      clearTimeout(timer);
    }
    if (signal.aborted) return;
    listener.connected(false);
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

async function readLines(response: Response, each: (line: string) => void) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    lines.forEach(each);
  }
}
