const paths = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  hint: "M9.5 21h5M9 17.5h6v-1.7c0-1.6 3.5-2.9 3.5-6.8a6.5 6.5 0 0 0-13 0c0 3.9 3.5 5.2 3.5 6.8Z",
  restart: "M20 12.5a8 8 0 1 1-2.5-6.3L20 8.5M20 3.5v5h-5",
  menu: "M5 7h14M5 12h14M5 17h14",
  check: "m5 12.5 4.5 4.5L19 7.5",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
  play: "M8.5 5.5v13l10-6.5Z",
  letter: "M4 6h16v12H4ZM4 7l8 6.5L20 7",
  branch: "M7 4v16M7 14c0-4 10-1 10-7V4",
  clock: "M4 12a8 8 0 0 0 16 0 8 8 0 0 0-16 0M12 7.5V12l3 2",
  draw: "M6 9.5h12M6 14.5h12",
  say: "M4 5h16v11h-8l-4.5 4v-4H4Z",
  friend: "M8.5 8a3.5 3.5 0 0 0 7 0 3.5 3.5 0 0 0-7 0M5.5 19.5c0-6.5 13-6.5 13 0",
  home: "m3 11.5 9-8 9 8M5.5 9.5V20H10v-5.5h4V20h4.5V9.5",
  people:
    "M6 8a3 3 0 0 0 6 0 3 3 0 0 0-6 0M3 19.5c0-7 12-7 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .7 3.5 2.3 3.5 5",
  device: "M13 18H3V6h16v2.5M16 11.5h5.5V20H16Z",
  progress: "M4 4v16h16M8 15l4-4.5 3 2.5 5-6",
  help: "M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 16.7v.1",
  lesson:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  puzzle: "M4 8h4.5a2.7 2.7 0 1 1 4 0H17v4.5a2.7 2.7 0 1 1 0 4V21H4v-4.5a2.7 2.7 0 1 0 0-4Z",
  games: "M8 8h12v12H8ZM4 16V4h12M11.5 11.5h5v5h-5Z",
  flame:
    "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .3 1.5 1 2.2 1.8 2.5C10 9 10.5 5.5 12 3Z",
  options:
    "M4 8h9m4 0h3M4 16h3m4 0h9M13 8a2 2 0 0 0 4 0 2 2 0 0 0-4 0M7 16a2 2 0 0 0 4 0 2 2 0 0 0-4 0",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  send: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  download: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  picture: "M4 5h16v14H4ZM4 16l5-5 4 4 2.5-2.5L20 17M15 9h.01",
  embed: "m8.5 7-5 5 5 5m7-10 5 5-5 5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7Z",
  cup: "M7 4h10v5.5a5 5 0 0 1-10 0ZM7 6H4c0 3 1 5 3.3 5.2M17 6h3c0 3-1 5-3.3 5.2M12 14.5V20m-4 0h8",
  wall: "M3 4h18M4.5 4v11h15V4M12 15v2.5M8.5 21l3.5-3.5 3.5 3.5",
  pencil: "m4 20 1-4.5L16 4.5 19.5 8l-11 11ZM13.5 7l3.5 3.5",
  more: "m7 10 5 5 5-5",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
