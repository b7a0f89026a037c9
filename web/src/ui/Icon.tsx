const paths = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  earlier: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  later: "M12 6l6 6-6 6M5 6l6 6-6 6",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  history: "M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18",
  briefing: "M6 3h13v15a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3h10a3 3 0 0 0 3 3M6 3v15M10 8h5M10 12h5",
  orders: "M4 7h8M16 7h4M4 17h4M12 17h8M14 4v6M10 14v6",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  help: "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0M9 9.5c0-4 6-4 6-.5 0 2.5-3 2-3 5M12 17.5v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  review: "M4 4v16h16M8 15l3-5 4 3 5-7",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  resign: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  rename: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  invite: "M6 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M3 21c0-8 14-8 14 0M19 8v6M16 11h6",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  pointer: "M12 21c-3-5-7-7-7-11a7 7 0 0 1 14 0c0 4-4 6-7 11M10 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  bell: "M4 17h16l-2-3V9A6 6 0 0 0 6 9v5zM10 21h4",
  "take-back": "M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6M12 8v5l3 2",
  umpire: "M12 4v16M7 20h10M5 7h14M5 7l-3 7a3 2.5 0 0 0 6 0zM19 7l-3 7a3 2.5 0 0 0 6 0z",
  redo: "M16 4l5 5-5 5M21 9H10a6 6 0 0 0 0 12h4",
  select: "M6 3l13 10-6 1-3 6z",
  erase: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M11 20h9",
  "turn-left": "M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6",
  "turn-right": "M20 4v5h-5M20 9a8.5 8.5 0 1 0 0 6",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

interface Props {
  name: IconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ name, label, disabled, onClick }: Props) {
  return (
    <button
      type="button"
      class={`icon-button icon-${name}`}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={name} />
    </button>
  );
}
