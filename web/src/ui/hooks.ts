import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Failure, failureOf } from "../api/http";
import { stored } from "../api/storage";

/** The outcome of `load`, which is called again whenever `key` changes. It is empty meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, key: string | number = ""): { value?: T; error?: Failure } {
  const [state, setState] = useState<{ key?: string | number; value?: T; error?: Failure }>({});
  // The request goes before the frame is drawn, so that the server works meanwhile.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for all that load depends on.
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ key, value }),
      (error) => wanted && setState({ key, error: failureOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return state.key === key ? state : {};
}

/** State that outlasts the page. */
export function usePreference<T>(name: string, fallback: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => stored<T>(name).get() ?? fallback);
  return [
    value,
    (next) => {
      stored<T>(name).set(next);
      setValue(next);
    },
  ];
}

export function useTitle(title: string | undefined) {
  useEffect(() => {
    document.title = title ? `${title} · Punica` : "Punica";
  }, [title]);
}

const keyHandlers = new Set<(event: KeyboardEvent) => void>();

// There is one listener for all: between two the page would render, and replace the second before it had the key.
function handKey(event: KeyboardEvent) {
  if (event.target instanceof Element && event.target.closest("dialog, select, input")) return;
  for (const handle of [...keyHandlers]) if (!event.defaultPrevented) handle(event);
}

/** Calls `handle` for keys pressed outside dialogs and form fields. */
export function useKeys(handle: (event: KeyboardEvent) => void) {
  // A key may come before the next frame, and must meet the handler of what is on the page.
  useLayoutEffect(() => {
    addEventListener("keydown", handKey);
    keyHandlers.add(handle);
    return () => void keyHandlers.delete(handle);
  });
}

/** Whether the window is as narrow as a phone's. The width is that of narrow.css. */
export function useNarrow(): boolean {
  const [query] = useState(() => matchMedia("(max-width: 1000px)"));
  const [narrow, setNarrow] = useState(query.matches);
  useEffect(() => {
    const follow = () => setNarrow(query.matches);
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, [query]);
  return narrow;
}
