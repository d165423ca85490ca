import type { ComponentChildren } from "preact";
import { t } from "../messages";
import { useVisitState } from "../route/hooks";
import { Button } from "./Button";

const pageLength = 50;

interface Props<Item> {
  items: Item[];
  /** The key under which its length is remembered. Only a screen's second list needs one. */
  name?: string;
  /** How many rows it shows at first. */
  first?: number;
  /** Returns an `li`. */
  row: (item: Item, index: number) => ComponentChildren;
}

/** A list that grows by a page at a time. */
export function Paged<Item>(props: Props<Item>) {
  const [length, setLength] = useVisitState(props.name ?? "listed", props.first ?? pageLength);
  return (
    <>
      <ul class="rows">{props.items.slice(0, length).map(props.row)}</ul>
      {props.items.length > length && (
        <Button onClick={() => setLength(length + pageLength)}>{t("games.more")}</Button>
      )}
    </>
  );
}
