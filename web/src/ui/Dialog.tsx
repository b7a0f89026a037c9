import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, class: look = "", onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, rather than only removing it, gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop does what Escape does.
    <dialog
      ref={ref}
      class={`paper ${look}`}
      aria-label={title}
      onCancel={(event) => event.target === ref.current && onClose()}
      onClick={(event) => event.target === ref.current && onClose()}
    >
      <section class="dialog-body" tabIndex={-1}>
        <header>
          <h2>{title}</h2>
          <IconButton name="close" label="Close" onClick={onClose} />
        </header>
        {children}
      </section>
    </dialog>
  );
}

interface Confirmation extends Omit<Props, "class"> {
  verb: string;
  onConfirm(): void;
}

export function Confirm({ title, verb, onConfirm, onClose, children }: Confirmation) {
  return (
    <Dialog title={title} class="narrow" onClose={onClose}>
      <p>{children}</p>
      <footer>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {verb}
        </button>
      </footer>
    </Dialog>
  );
}
