import type { ComponentChildren } from "preact";
import type { Scene } from "../api/types";
import { Icon, type IconName } from "../ui/Icon";
import { type Speed, speeds } from "./pace";

export interface Tool {
  icon: IconName;
  label: string;
  run(): void;
}

interface Props {
  scene: Scene;
  tools: readonly Tool[];
  speed: Speed;
  setSpeed(speed: Speed): void;
  onPile(name: string): void;
  /** The log. */
  children: ComponentChildren;
}

/** The log and the game's tools. On a narrow screen it is a drawer. */
export function Sidebar({ scene, tools, speed, setSpeed, onPile, children }: Props) {
  return (
    <aside class="sidebar" aria-label="Log and tools">
      {children}
      <div class="settings">
        <p class="piles">
          {scene.piles?.map(({ name, count, cards }) =>
            cards ? (
              <button key={name} type="button" class="link" onClick={() => onPile(name)}>
                {name} {count}
              </button>
            ) : (
              <span key={name}>
                {name} {count}
              </span>
            ),
          )}
        </p>
        <label>
          Animation
          <select value={speed} onChange={(event) => setSpeed(event.currentTarget.value as Speed)}>
            {speeds.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </div>
      <nav class="tools" aria-label="Tools">
        {tools.map(({ icon, label, run }) => (
          <button key={label} type="button" data-tool={icon} onClick={run}>
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </nav>
    </aside>
  );
}
