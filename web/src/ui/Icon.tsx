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
  more: "m7 10 5 5 5-5",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
