import type { laterIcons } from "./later-icons";

const firstIcons = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  hint: "M9.5 21h5M9 17.5h6v-1.7c0-1.6 3.5-2.9 3.5-6.8a6.5 6.5 0 0 0-13 0c0 3.9 3.5 5.2 3.5 6.8Z",
  restart: "M20 12.5a8 8 0 1 1-2.5-6.3L20 8.5M20 3.5v5h-5",
  menu: "M5 7h14M5 12h14M5 17h14",
  check: "m5 12.5 4.5 4.5L19 7.5",
  play: "M8.5 5.5v13l10-6.5Z",
  clock: "M4 12a8 8 0 0 0 16 0 8 8 0 0 0-16 0M12 7.5V12l3 2",
  home: "m3 11.5 9-8 9 8M5.5 9.5V20H10v-5.5h4V20h4.5V9.5",
  people:
    "M6 8a3 3 0 0 0 6 0 3 3 0 0 0-6 0M3 19.5c0-7 12-7 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .7 3.5 2.3 3.5 5",
  progress: "M4 4v16h16M8 15l4-4.5 3 2.5 5-6",
  help: "M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 16.7v.1",
  lesson:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  puzzle: "M4 8h4.5a2.7 2.7 0 1 1 4 0H17v4.5a2.7 2.7 0 1 1 0 4V21H4v-4.5a2.7 2.7 0 1 0 0-4Z",
  options:
    "M4 8h9m4 0h3M4 16h3m4 0h9M13 8a2 2 0 0 0 4 0 2 2 0 0 0-4 0M7 16a2 2 0 0 0 4 0 2 2 0 0 0-4 0",
  more: "m7 10 5 5 5-5",
};

export type IconName = keyof typeof firstIcons | keyof typeof laterIcons;

/** app/later.tsx adds the later ones. */
export const iconPaths: Partial<Record<IconName, string>> = firstIcons;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={iconPaths[name]} />
    </svg>
  );
}
