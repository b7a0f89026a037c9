import type { Board, Overlay, Piece } from "../../api/types";
import { RuleLink } from "../../rules/RuleLink";
import { capital } from "../../ui/words";
import type { Grasp } from "./grasp";

interface Props {
  board: Board;
  pieces: readonly Piece[];
  grasp: Grasp | undefined;
  overlays: readonly Overlay[];
}

/** Over the board: what the move in hand comes to and what stops it, or else a key to the gauges and overlays. */
export function Caption({ board, pieces, grasp, overlays }: Props) {
  const gauges = new Set(
    pieces.flatMap((piece) => piece.gauges?.flatMap(({ name }) => board.legend[name] ?? []) ?? []),
  );
  const { label, costs, fault, actions } = grasp?.draft ?? { fault: grasp?.kit?.fault };
  const key = new Map(overlays.toReversed().flatMap((overlay) => (overlay.label ? [[overlay.kind, overlay]] : [])));
  return (
    <div class="caption" role="status">
      {label || fault ? (
        <div class={`drafted ${actions?.length ? "" : "refused"} ${grasp?.stage === "held" ? "at-rest" : ""}`}>
          {label && (
            <p>
              <b>{capital(label)}</b>
              {costs?.map(({ name, value }) => (
                <span key={name}>
                  {name} <b>{value}</b>
                </span>
              ))}
            </p>
          )}
          {fault && (
            <p class="fault">
              {fault.text} <RuleLink id={fault.rule} />
            </p>
          )}
        </div>
      ) : (
        key.size + gauges.size > 0 && (
          <ul class="overlay-key">
            {[...gauges].map(({ name, icon }) => (
              <li key={name} class={`gauge-${icon}`}>
                <i />
                {name}
              </li>
            ))}
            {[...key.values()].map(({ kind, label }) => (
              <li key={kind}>
                <svg viewBox="0 0 20 14" aria-hidden="true">
                  <rect class={`overlay overlay-${kind}`} x="1" y="1" width="18" height="12" />
                </svg>
                {capital(label ?? "")}
              </li>
            ))}
          </ul>
        )
      )}
    </div>
  );
}
