import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { KeptGame } from "../../storage/kept";
import type { Library } from "../../storage/library";

interface Props {
  library: Library;
  children: (games: KeptGame[]) => ComponentChildren;
}

/** Shows nothing for the moment that the library takes to load. */
export function WithLibrary({ library, children }: Props) {
  useLayoutEffect(() => void library.load(), [library]);
  return <>{library.games && children(library.games)}</>;
}
