import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Library } from "../../storage/library";
import type { LibraryGame } from "../../storage/library-game";

interface Props {
  library: Library;
  children: (games: LibraryGame[]) => ComponentChildren;
}

/** Shows nothing for the moment that the library takes to load. */
export function WithLibrary({ library, children }: Props) {
  useLayoutEffect(() => void library.load(), [library]);
  return <>{library.games && children(library.games)}</>;
}
