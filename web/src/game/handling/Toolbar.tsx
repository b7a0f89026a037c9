import { useLayoutEffect, useRef } from "preact/hooks";
import { capital } from "../../ui/words";
import type { Choosing } from "../choosing";
import type { Grasp } from "./grasp";

interface Props {
  choosing: Choosing;
  /** Whether the ruler is in hand. It is undefined on a board that has none. */
  ruling: boolean | undefined;
  onRuler(): void;
}

/** Under the board: how much to select, what to do with it, and the ruler. */
export function Toolbar({ choosing, ruling, onRuler }: Props) {
  const { grasp } = choosing;
  const bar = useRef<HTMLDivElement>(null);
  // The minimap and the zoom buttons keep above it as it rises. A property set any higher would restyle every piece.
  useLayoutEffect(() => {
    const tools = bar.current;
    const corner = tools?.closest(".field")?.querySelector<HTMLElement>(".instruments");
    if (!tools || !corner) return;
    const observer = new ResizeObserver(() => corner.style.setProperty("--toolbar", `${tools.offsetHeight}px`));
    observer.observe(tools);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={bar} class={ruling === undefined ? "toolbar crowded" : "toolbar"} role="toolbar" aria-label="Moving">
      <div class="toolbar-tools">
        {ruling ? (
          <p>Drag between two points to measure.</p>
        ) : grasp?.stage === "held" ? (
          <Held grasp={grasp} />
        ) : grasp?.selection.length ? (
          <>
            <Sets grasp={grasp} />
            <Tools grasp={grasp} />
            <Suggestions choosing={choosing} />
          </>
        ) : (
          grasp && (ruling === undefined ? <Lines choosing={choosing} grasp={grasp} /> : <Guide grasp={grasp} />)
        )}
      </div>
      {ruling !== undefined && (
        <button type="button" class="chip ruler-tool" aria-pressed={ruling} title="Ruler (R)" onClick={onRuler}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M2 16L16 2l6 6L8 22zM6 12l3 3M9.5 8.5l2 2M13 5l3 3" />
          </svg>
          <span>Ruler</span>
        </button>
      )}
    </div>
  );
}

function Guide({ grasp: { handling } }: { grasp: Grasp }) {
  return (
    <p>
      Drag a glowing piece to move it.{!!handling.sets?.length && " Click it again to take its group along."}
      <span class="for-mouse">
        {!!handling.sets?.length && " Ctrl-click takes it all."}
        {handling.many && " Shift adds a piece, or drags a box."} Arrows move, Q and E turn.
      </span>
    </p>
  );
}

/** On a grid, the sets that can be taken are listed, since a crowd of counters does not show them. */
function Lines({ choosing: { offer, combats }, grasp }: { choosing: Choosing; grasp: Grasp }) {
  const { sets = [] } = grasp.handling;
  if (combats.length > 0) return <p>Pick an attacker to see its odds. Drag it onto another enemy to regroup.</p>;
  return (
    <>
      {sets.map(({ label, pieces }, i) => (
        <button
          key={i}
          type="button"
          class="chip line"
          onPointerEnter={() => offer({ action: "", label, affects: pieces })}
          onPointerLeave={() => offer(undefined)}
          onClick={() => {
            offer(undefined);
            grasp.select(pieces, pieces[pieces.length >> 1]);
          }}
        >
          {capital(label)}
        </button>
      ))}
      {sets.length < 4 && (
        <p>{sets.length > 0 ? "Or pick" : "Pick"} a glowing piece, and then its place or its target.</p>
      )}
    </>
  );
}

function Held({ grasp }: { grasp: Grasp }) {
  return (
    <>
      {grasp.confirmable && (
        <button type="button" class="chip confirm" title="Confirm (Enter)" onClick={grasp.confirm}>
          Confirm
        </button>
      )}
      <button type="button" class="chip" title="Cancel (Escape)" onClick={grasp.cancel}>
        Cancel
      </button>
      <p>
        {!grasp.confirmable
          ? "Try another place."
          : (grasp.draft?.headings?.length ?? 0) > 1
            ? "Or pick an arrow to face that way."
            : "Or drag the ghost to adjust it."}
      </p>
    </>
  );
}

function Sets({ grasp }: { grasp: Grasp }) {
  const { sets, selection } = grasp;
  if (sets.length < 2) return null;
  return (
    <div class="sets">
      {sets.map(({ label, pieces }, i) => (
        <button
          key={i}
          type="button"
          class="chip"
          aria-pressed={grasp.holds(pieces)}
          title="W widens the selection"
          onClick={() => grasp.select(pieces, selection[0])}
        >
          {capital(label)} {pieces.length > 1 && !label.endsWith(")") && <small>{pieces.length}</small>}
        </button>
      ))}
    </div>
  );
}

function Tools({ grasp }: { grasp: Grasp }) {
  const { tools } = grasp;
  const show = (key: string | undefined) =>
    grasp.stage === "shown" && grasp.propose(key ? { tool: key, way: [] } : undefined);
  return (
    <>
      {tools.map(({ key, label, hint, form }, i) => {
        const common = { class: `chip hand-tool form-${form}`, "data-tool": key, title: `${hint ?? label} (${i + 1})` };
        return form === "button" ? (
          <button
            key={key}
            type="button"
            {...common}
            onPointerEnter={(event) => event.pointerType !== "touch" && show(key)}
            onPointerLeave={() => show(undefined)}
            onClick={(event) =>
              grasp.propose(
                { tool: key, way: [] },
                event instanceof PointerEvent && event.pointerType === "mouse" ? "released" : "weighed",
              )
            }
          >
            {label}
          </button>
        ) : (
          <button
            key={key}
            type="button"
            {...common}
            aria-pressed={key === grasp.tool?.key}
            onClick={() => grasp.pick(key)}
          >
            {label}
          </button>
        );
      })}
    </>
  );
}

/** The menu's ready-made moves for the piece in hand, folded away. */
function Suggestions({ choosing: { suggestions, offer, choose, selected } }: { choosing: Choosing }) {
  if (suggestions.length === 0) return null;
  return (
    <details key={selected} class="suggestions">
      <summary class="chip">
        Ideas <small>{suggestions.length}</small>
      </summary>
      <div class="paper">
        {suggestions.map((choice) => (
          <button
            key={choice.action}
            type="button"
            onPointerEnter={() => offer(choice)}
            onPointerLeave={() => offer(undefined)}
            onFocus={() => offer(choice)}
            onClick={() => choose(choice)}
          >
            {capital(choice.label)} <small>{choice.hint}</small>
          </button>
        ))}
      </div>
    </details>
  );
}
