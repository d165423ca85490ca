import "./emblem.css";
import type { Opponent } from "../../go/protocol";
import { Icon } from "../../ui/Icon";

const drawings: Record<Opponent, string> = {
  // A seedling, a leaf, an eye and a spark.
  easy: "M12 20v-8M12 14c-4.5 0-7-2-7-6 4.5 0 7 2 7 6M12 12c0-4.5 2.5-7 7-7 0 4.5-2.5 7-7 7",
  2: "M5 19 14 10M7 17C4 9 10 5 19 5c0 9-4 15-12 12",
  3: "M3 12c4.5-8 13.5-8 18 0-4.5 8-13.5 8-18 0M9.5 12a2.5 2.5 0 0 0 5 0 2.5 2.5 0 0 0-5 0",
  4: "M13.5 3 6 13.5h5.5L10.5 21 18 10.5h-5.5Z",
  // A shield, a key, a compass and a tower.
  medium: "M12 3.5c2 1.5 4.5 2.3 7 2.5 0 7-1.5 11.5-7 14.5C6.5 17.5 5 13 5 6c2.5-.2 5-1 7-2.5",
  6: "M4 15.5a4 4 0 0 0 8 0 4 4 0 0 0-8 0M11 12.5 19 4.5M16.5 7l3 3M13.8 9.8l2 2",
  7: "M3.5 12a8.5 8.5 0 0 0 17 0 8.5 8.5 0 0 0-17 0M15.5 8.5l-2 5-5 2 2-5Z",
  hard: "M7 20l1-9-2-2V4.5h3V7h1.7V4.5h2.6V7H15V4.5h3V9l-2 2 1 9ZM12 20v-4",
  // A moon, a crown, a mountain and a gem.
  9: "M19.5 14.5A8 8 0 1 1 9.5 4.5a8 8 0 0 0 10 10",
  master: "M5.5 18.5 3.5 7l5 4.5L12 5l3.5 6.5 5-4.5-2 11.5Z",
  unbeatable: "M2.5 19 10 5l4.5 8.5L16.5 11l5 8ZM7.3 10.3 10 12.5l2.6-2.2",
  perfect: "M7.5 5h9L21 10l-9 10-9-10ZM3 10h18M9 10l3 10 3-10",
  person: "M3 14a5 5 0 0 0 10 0 5 5 0 0 0-10 0M11 9a5 5 0 1 1 4 5.9",
};

/** An opponent's medallion. It is gilded and ticked once the player has `passed` them. */
export function Emblem({ of, passed }: { of: Opponent; passed?: boolean | undefined }) {
  return (
    <span class={passed ? "emblem passed" : "emblem"}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={drawings[of]} />
      </svg>
      {passed && <Icon name="check" />}
    </span>
  );
}
