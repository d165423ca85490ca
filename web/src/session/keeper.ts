import { signal } from "@preact/signals";
import { colors } from "../board/scene";
import { sleep } from "../browser/pauses";
import { go } from "../go/core";
import type { Listing, View } from "../go/protocol";
import type { Area } from "../storage/area";
import type { KeptGame } from "../storage/kept";
import type { Library } from "../storage/library";

const key = "game";

/** How long the library waits, in milliseconds, so that a move is drawn first. The save has it at once. */
const delay = 100;

/** Keeps the game in progress in two places: as the save, and in the library. */
export class Keeper {
  readonly #area: Area;
  readonly #library: Library;
  readonly #saving = signal(true);

  constructor(area: Area, library: Library) {
    this.#area = area;
    this.#library = library;
  }

  /** False while the browser refuses to store the save. */
  get saving(): boolean {
    return this.#saving.value;
  }

  read(): string | null {
    return this.#area.read(key);
  }

  /** Calls back when another tab has saved, unless this one has a game that it could not save. */
  watch(changed: () => void): void {
    this.#area.watch(key, () => this.saving && changed());
  }

  /** Moves a save that cannot be read out of the way, and reports whether there was room. */
  setAside(): boolean {
    return this.#area.setAside(key);
  }

  store({ save, end }: View): void {
    this.#saving.value = this.#area.write(key, save);
    void this.list(save);
    if (end) void this.#library.persist();
  }

  /** Brings the library up to date with the games in a save. */
  async list(save: string): Promise<void> {
    await sleep(delay);
    for (const { game, blank } of go("shelf.list", save)) {
      void this.#library.update(game.id, (kept) => {
        if (kept ? unchanged(kept, game) : blank) return undefined;
        return { ...game, kind: "played", changed: Date.now() };
      });
    }
  }
}

function unchanged(kept: KeptGame, game: Listing): boolean {
  const fields = ["link", "undone", "step", "helped", "practice"] as const;
  const sameTimes = colors.every((color) => kept.clock?.[color] === game.clock?.[color]);
  return sameTimes && fields.every((field) => kept[field] === game[field]);
}
