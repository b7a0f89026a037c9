import type { Turn } from "../api/types";
import { Icon, IconButton } from "../ui/Icon";
import { capital } from "../ui/words";

interface Props {
  title: string;
  turn: Turn;
  drawer: boolean;
  onDrawer(open: boolean): void;
}

export function Masthead({ title, turn, drawer, onDrawer }: Props) {
  const { number, last, name, phase } = turn;
  return (
    <header class="masthead">
      <a class="icon-button" href="#/" aria-label="Home" title="Home. The game is saved.">
        <Icon name="back" />
      </a>
      <h1 title={title}>{title}</h1>
      <span class="turn">{name ?? `Turn ${number}`}</span>
      <IconButton name={drawer ? "close" : "menu"} label="Log and tools" onClick={() => onDrawer(!drawer)} />
      {!!last && (
        <div class="turn-track">
          <div role="img" aria-label={`Turn ${number} of ${last}`}>
            {Array.from({ length: last }, (_, i) => (
              <span key={i} class={i + 1 < number ? "past" : i + 1 === number ? "now" : ""}>
                {(last <= 10 || i + 1 === number || i + 1 === last) && i + 1}
              </span>
            ))}
          </div>
          <span>{capital(phase)}</span>
        </div>
      )}
    </header>
  );
}
