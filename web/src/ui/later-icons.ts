/** The icons that only the screens of app/later.tsx show. They are fetched with those. */
export const laterIcons = {
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
  letter: "M4 6h16v12H4ZM4 7l8 6.5L20 7",
  branch: "M7 4v16M7 14c0-4 10-1 10-7V4",
  draw: "M6 9.5h12M6 14.5h12",
  say: "M4 5h16v11h-8l-4.5 4v-4H4Z",
  friend: "M8.5 8a3.5 3.5 0 0 0 7 0 3.5 3.5 0 0 0-7 0M5.5 19.5c0-6.5 13-6.5 13 0",
  device: "M13 18H3V6h16v2.5M16 11.5h5.5V20H16Z",
  games: "M8 8h12v12H8ZM4 16V4h12M11.5 11.5h5v5h-5Z",
  flame:
    "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .3 1.5 1 2.2 1.8 2.5C10 9 10.5 5.5 12 3Z",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  send: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  download: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  picture: "M4 5h16v14H4ZM4 16l5-5 4 4 2.5-2.5L20 17M15 9h.01",
  embed: "m8.5 7-5 5 5 5m7-10 5 5-5 5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7Z",
  cup: "M7 4h10v5.5a5 5 0 0 1-10 0ZM7 6H4c0 3 1 5 3.3 5.2M17 6h3c0 3-1 5-3.3 5.2M12 14.5V20m-4 0h8",
  wall: "M3 4h18M4.5 4v11h15V4M12 15v2.5M8.5 21l3.5-3.5 3.5 3.5",
  pencil: "m4 20 1-4.5L16 4.5 19.5 8l-11 11ZM13.5 7l3.5 3.5",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
};
