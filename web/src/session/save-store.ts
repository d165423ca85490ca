import { signal } from "@preact/signals";
import { colors } from "../board/scene";
import type { Clock } from "../browser/clock";
import { go } from "../go/game";
import type { Listing, Move, StartInput, UnfinishedGame, View } from "../go/protocol";
import type { StorageArea } from "../storage/area";
import type { Library } from "../storage/library";
import type { LibraryGame } from "../storage/library-game";

const key = "game";

/** It holds an `EarlyGame` as JSON with a `version`, from the first move until Go has written the save. */
const earlyKey = "early";
const earlyVersion = 1;

/** A game that began before Go had arrived: what Go is to start, and each move or capture that was tried. */
export interface EarlyGame {
  start: Omit<StartInput, "save">;
  moves: Move[];
}

/** What Go last made of the save. It puts the board on show before Go has started. */
const viewKey = "view";

/** It is there while the save's game is deleted. The library says so too, but too late for the first screen. */
const deletedKey = "deleted";

/** How long the library waits, in milliseconds, so that a move is drawn first. The save has it at once. */
const delay = 100;

/** Go replays each of these for every verdict, so there is a limit. */
const mostUnfinished = 100;

/**
 * Stores the game in progress in two places: as the save, whose format is described in
 * internal/session, and in the library.
 */
export class SaveStore {
  readonly #area: StorageArea;
  readonly #library: Library;
  readonly #clock: Clock;
  readonly #build: string;
  readonly #saving = signal(true);

  /** `build` changes whenever the form of a view may. */
  constructor(area: StorageArea, library: Library, clock: Clock, build: string) {
    this.#clock = clock;
    this.#build = build;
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

  /** Whether this device has yet to begin its first game. */
  get empty(): boolean {
    return this.read() === null && this.#area.read(earlyKey) === null;
  }

  /** It throws if what is stored has another form. Go checks the content. */
  readEarlyGame(): EarlyGame | undefined {
    const text = this.#area.read(earlyKey);
    if (text === null) return undefined;
    const { version, ...game } = JSON.parse(text);
    if (version !== earlyVersion) throw new Error(`the early game has version ${version}`);
    return game;
  }

  writeEarlyGame(game: EarlyGame): void {
    const text = JSON.stringify({ version: earlyVersion, ...game });
    this.#saving.value = this.#area.write(earlyKey, text);
  }

  setEarlyGameAside(): void {
    this.#area.setAside(earlyKey);
  }

  get deleted(): boolean {
    return this.#area.read(deletedKey) !== null;
  }

  set deleted(deleted: boolean) {
    this.#area.write(deletedKey, deleted ? "yes" : null);
  }

  /** The save's view, if this build has stored it. */
  readView(): View | undefined {
    try {
      const { build, view }: { build: string; view: View } = JSON.parse(
        this.#area.read(viewKey) ?? "",
      );
      return build === this.#build && view.save === this.read() ? view : undefined;
    } catch {
      return undefined;
    }
  }

  /** Calls back when another tab has saved, unless this one has a game that it could not save. */
  watch(changed: () => void): void {
    this.#area.watch(key, () => this.saving && changed());
  }

  loadLibrary(): Promise<void> {
    return this.#library.load();
  }

  /** The latest of the loaded library's games that can still be played on. */
  get unfinished(): UnfinishedGame[] {
    return (this.#library.games ?? [])
      .filter(isInProgress)
      .slice(0, mostUnfinished)
      .map(({ id, link, moves, undone, kind, serious = false, helped, practice, deleted }) => ({
        ...{ id, game: { link, moves: moves - undone }, serious, helped, practice },
        live: kind === "live",
        deleted: Boolean(deleted),
      }));
  }

  markHelped(ids: string[]): void {
    for (const id of ids) void this.#library.update(id, (it) => it && { ...it, helped: true });
  }

  /** Moves a save that cannot be read out of the way, and reports whether there was room. */
  setAside(): boolean {
    return this.#area.setAside(key);
  }

  write(view: View): void {
    // The view must never take the room that the save needs.
    this.#area.write(viewKey, null);
    this.deleted = false;
    this.#saving.value = this.#area.write(key, view.save);
    if (this.saving) this.#area.write(earlyKey, null);
    void this.list(view);
    if (view.end) void this.#library.persist();
  }

  /** Brings the library and the stored view up to date with a game. */
  async list(view: View): Promise<void> {
    const { save, prompt, scene } = view;
    await this.#clock.sleep(delay);
    // Between the computer's mill and its capture, the save is ahead of the view.
    const halfway = prompt === "wait" && scene.takeable.length > 0;
    if (!halfway && save === this.read())
      this.#area.write(viewKey, JSON.stringify({ build: this.#build, view }));
    for (const { game, blank } of go("recent.list", save)) {
      void this.#library.update(game.id, (listed) => {
        if (listed ? unchanged(listed, game) : blank) return undefined;
        return { ...game, kind: "played", changed: Date.now() };
      });
    }
  }
}

function isInProgress({ kind, outcome, standing }: LibraryGame): boolean {
  return kind !== "saved" && kind !== "study" && outcome === "unfinished" && !standing;
}

function unchanged(listed: LibraryGame, game: Listing): boolean {
  const fields = ["link", "undone", "step", "helped", "practice"] as const;
  const sameTimes = colors.every((color) => listed.clock?.[color] === game.clock?.[color]);
  return sameTimes && fields.every((field) => listed[field] === game[field]);
}
