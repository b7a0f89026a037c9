import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Makes a double click, or a held key, act once. The server answers before the second click lands, and that click would
 * otherwise answer the next question.
 */
export function useOneClick() {
  const acted = useRef(false);
  return {
    acted() {
      acted.current = true;
    },
    handlers: {
      onClickCapture(event: MouseEvent) {
        if (event.detail < 2) acted.current = false;
        else if (acted.current) event.stopPropagation();
      },
      onKeyDownCapture(event: KeyboardEvent) {
        if (event.repeat && event.key === "Enter") event.preventDefault();
      },
    },
  };
}

const nextStops = [
  ".go-on",
  ".chooser button",
  ".dial button:focus",
  ".target",
  ".piece.selected",
  ".piece.ready",
  ".held.playable",
  ".answers button",
];

/** Whenever `moment` changes, takes a keyboard user's focus to what can be chosen next. */
export function useKeyboardFocus(moment: string) {
  const typing = useRef(false);
  useLayoutEffect(() => {
    const note = (event: Event) => {
      typing.current = event.type === "keydown";
    };
    const stop = new AbortController();
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, note, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);
  useLayoutEffect(() => {
    if (!moment || !typing.current || document.querySelector("dialog[open], .chat input:focus")) return;
    const stop = nextStops.find((selector) => document.querySelector(selector));
    if (stop && !document.activeElement?.matches(stop)) document.querySelector<HTMLElement>(stop)?.focus();
  }, [moment]);
}
