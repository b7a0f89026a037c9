// The scenario's text, with its mistakes marked on their lines.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Flaw } from "../api/types";

interface Props {
  source: string;
  mistakes: readonly Flaw[];
  /** A mistake to put the caret at, each time that one is given. */
  sought: Flaw | undefined;
  onType(source: string): void;
}

/** Splits a line into its margin, its key, the rest and its comment. It only colours, so a wrong guess does no harm. */
const parts = /^([\s-]*)([\w][\w -]*:(?=\s|$))?(.*?)((?:^|(?<=\s))#.*)?$/;

export function Source({ source, mistakes, sought, onType }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const lines = source.split(/\r\n?|\n/);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because a mistake was given.
  useLayoutEffect(() => {
    const { line, column = 1 } = sought ?? {};
    if (!line) return;
    const at = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(at, at);
    field.current?.previousElementSibling?.children[line - 1]?.scrollIntoView({ block: "center" });
  }, [sought]);
  return (
    <div class="source">
      <div aria-hidden="true">
        {lines.map((text, i) => {
          const [, margin, key, rest, comment] = parts.exec(text) ?? ["", text];
          return (
            <div
              key={i}
              class={mistakes.some(({ line, inherited }) => line === i + 1 && !inherited) ? "faulty" : undefined}
            >
              {margin}
              <b>{key}</b>
              {rest}
              <i>{comment}</i>
            </div>
          );
        })}
      </div>
      <textarea
        ref={field}
        aria-label="The scenario as YAML"
        spellcheck={false}
        autocapitalize="off"
        value={source}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </div>
  );
}
