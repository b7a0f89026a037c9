import type { Problem } from "./types";

/** A request that failed. Its status is 0 if the server could not be reached. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status = 0,
    readonly rule?: string,
  ) {
    super(message);
  }

  /** Whether the key or token was at fault. */
  get unauthorized() {
    return this.status === 401 || this.status === 403;
  }
}

export const failureOf = (error: unknown) => (error instanceof Failure ? error : new Failure(String(error), 500));

interface Call {
  method?: string;
  token?: string | undefined;
  /** Sent as JSON, unless it is a file. */
  body?: object;
  signal?: AbortSignal;
}

export async function request(path: string, { method, token, body, signal }: Call = {}): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new Failure("Punica is not answering. Check that it is still running.");
  });
  if (response.ok) return response;
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  throw new Failure(problem.detail ?? response.statusText, response.status, problem.rule);
}

export const json = async <T>(path: string, call?: Call): Promise<T> => (await request(path, call)).json();
