/** What the lists of games share. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../messages";
import type { Sheet } from "../protocol";
import { Button } from "../ui/Button";

const pageLength = 50;

/** A list that grows by a page at a time. `row` returns an `li`. */
export function Paged<Item>(props: {
  items: Item[];
  row: (item: Item, index: number) => ComponentChildren;
}) {
  const [length, setLength] = useState(pageLength);
  return (
    <>
      <ul class="rows">{props.items.slice(0, length).map(props.row)}</ul>
      {props.items.length > length && (
        <Button onClick={() => setLength(length + pageLength)}>{t("games.more")}</Button>
      )}
    </>
  );
}

/** A game's length, its board if that is the small one, and whatever else is known. */
export function details({ moves, variant }: Pick<Sheet, "moves" | "variant">, ...more: string[]) {
  const board = variant === "six" ? t("variant.six") : "";
  return [...more, t("games.moves", { count: moves }), board].filter(Boolean).join(" · ");
}

export const scores = { white: "1–0", black: "0–1", draw: "½", unfinished: "…" };
