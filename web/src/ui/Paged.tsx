import type { ComponentChildren } from "preact";
import { t } from "../messages";
import { useVisitState } from "../route/hooks";
import { Button } from "./Button";

const pageLength = 50;

/** A list that grows by a page at a time. `row` returns an `li`. */
export function Paged<Item>(props: {
  items: Item[];
  /** For a second list on a screen: its name, and how many rows it shows at first. */
  name?: string;
  first?: number;
  row: (item: Item, index: number) => ComponentChildren;
}) {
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
