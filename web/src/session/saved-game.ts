import { signal } from "@preact/signals";
import { uniqueName } from "../browser/names";
import { go } from "../go/game";
import type { Attempt, Move, Opponent, View } from "../go/protocol";
import { type Choices, termsOf } from "../storage/settings";
import { BookReferee } from "./book-referee";
import { type Book, fetchBook } from "./books";
import { type Action, goReferee, type Referee } from "./referee";
import type { EarlyGame, SaveStore } from "./save-store";
import { Session } from "./session";
import { whoPlays } from "./top";

/** What is told of changes that no action in this tab has made. */
export interface Listener {
  /** A game from storage is on the board. */
  loaded(session: Session, fromOtherTab: boolean): void;
  unreadable(why: "newer" | "damaged"): void;
}

/**
 * The game that this device has on its board and in its save. Go takes five seconds to arrive on a
 * slow link, and only this class knows whether it has. Until then a return visit shows Go's last view
 * of the save, a first game is played from a book, and all else waits for its turn in `ready`.
 */
export class SavedGame implements Referee {
  readonly #store: SaveStore;
  readonly #session = signal<Session | null>(null);
  readonly #hasGo = signal(false);
  /** How many games are on their way to the board, and how many of the player's requests wait. */
  readonly #expected = signal(0);
  readonly #waiting = signal(0);
  #book: BookReferee | undefined;
  #opened = false;
  #goReady: Promise<unknown>;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(store: SaveStore, goReady: Promise<unknown>) {
    this.#store = store;
    this.#goReady = goReady;
  }

  /** Takes up the saved game, if there is one, and follows other tabs. A second call does nothing. */
  open(listener: Listener): void {
    if (this.#opened) return;
    this.#opened = true;
    const view = this.#store.readView();
    if (view) listener.loaded(this.show(view), false);
    this.#goReady = this.#goReady.then(() => this.#handOverToGo(listener));
    if (!view && !this.#store.empty) void this.expect(() => this.#goReady);
  }

  /** It is null until there is a game that can be shown. */
  get session(): Session | null {
    return this.#expected.value > 0 && !this.hasGo ? null : this.#session.value;
  }

  /** Whether there is a game, or soon will be. */
  get exists(): boolean {
    return this.#session.value !== null || this.#expected.value > 0;
  }

  get hasGo(): boolean {
    return this.#hasGo.value;
  }

  /** Whether something that the player has asked for waits for Go. */
  get stalled(): boolean {
    return this.#waiting.value > 0 && !this.hasGo;
  }

  /** It is "" while there is none. */
  get save(): string {
    return this.session?.view.save ?? "";
  }

  /**
   * Waits until the session can do what the player has asked for: play a move, or without one do
   * anything. Requests get their turns in the order in which they were made.
   */
  ready(move?: Move): Promise<Session | null> {
    const turn = this.#lastTurn.then(async () => {
      if (!move || !this.#book?.knows(move)) {
        this.#waiting.value++;
        await this.#goReady;
        this.#waiting.value--;
      }
      return this.session;
    });
    this.#lastTurn = turn;
    return turn;
  }

  /** Does work that ends by showing a game. Meanwhile that game already `exists`. */
  async expect(work: () => Promise<unknown>): Promise<void> {
    this.#expected.value++;
    try {
      await work();
    } finally {
      this.#expected.value--;
    }
  }

  /** Fetches what lets such a game begin before Go has arrived. Only a device's first game can. */
  async prepare(choices: Choices): Promise<Book | undefined> {
    const first = () => !this.#hasGo.peek() && !this.#session.peek() && this.#store.empty;
    if (!first()) return undefined;
    const book = await Promise.race([fetchBook(choices), this.#goReady.then(() => undefined)]);
    return first() ? book : undefined;
  }

  /** The first view of a new game, for `show`. */
  async start(choices: Choices): Promise<View> {
    const book = await this.prepare(choices);
    if (book) {
      this.#book = new BookReferee(book, uniqueName());
      return this.#book.view;
    }
    await this.#goReady;
    const { opponent, side, clock, serious } = choices;
    const rules = go("rules.choose", termsOf(choices));
    // The start screen may not yet have found out who is at the top of the ladder.
    const against = await whoPlays(opponent, rules);
    return go("recent.start", { ...this.newGame(against), rules, side, clock, serious });
  }

  /** The start of every call that has Go begin a game. */
  newGame(opponent: Opponent) {
    return { save: this.save, id: uniqueName(), opponent };
  }

  act(view: View, action: Action): Attempt {
    return (this.#book ?? goReferee).act(view, action);
  }

  /** The computer's move, if it needs no thought. */
  knownReply(): Move | undefined {
    return this.#book?.reply();
  }

  show(view: View): Session {
    const session = this.#session.value ?? new Session(view, this);
    session.show(view);
    this.#session.value = session;
    return session;
  }

  store(view: View): void {
    if (this.#book) this.#store.writeEarlyGame(this.#book.game);
    else this.#store.write(view);
  }

  #handOverToGo(listener: Listener): void {
    const view = this.#replayEarlyGame(listener);
    this.#book = undefined;
    this.#hasGo.value = true;
    if (view) {
      this.#store.write(view);
      // A stone that the player is holding must stay in their hand.
      const session = this.#session.value;
      if (session && showsSame(session.view, view)) session.replaceSave(view.save);
      else listener.loaded(this.show(view), false);
    }
    this.#load(listener, false);
    if (this.session) void this.#store.list(this.session.view);
    this.#store.watch(() => this.#load(listener, true));
  }

  /** Has Go play any moves that were made from a book, and so write the game's first save. */
  #replayEarlyGame(listener: Listener): View | undefined {
    // Another tab may have played on, so storage has the last word, if it works.
    const unstored = this.#store.empty || !this.#store.saving;
    try {
      const early = unstored ? this.#book?.game : this.#store.readEarlyGame();
      return early && replay(early);
    } catch (error) {
      console.warn(error);
      this.#store.setEarlyGameAside();
      listener.unreadable("damaged");
      return undefined;
    }
  }

  #load(listener: Listener, fromOtherTab: boolean): void {
    const save = this.#store.read();
    if (save === null || save === this.save) return;
    const { view, newer } = go("session.open", save);
    if (view) {
      listener.loaded(this.show(view), fromOtherTab);
      return;
    }
    if (this.#store.setAside() && this.session) this.store(this.session.view);
    listener.unreadable(newer ? "newer" : "damaged");
  }
}

function replay({ start, moves }: EarlyGame): View {
  let view = go("recent.start", { ...start, save: "" });
  for (const move of moves) {
    const attempt = goReferee.act(view, { who: view.scene.turn, verb: "play", move });
    if (attempt.refusal) throw new Error(`a move of the early game is refused: ${attempt.refusal}`);
    view = attempt.view;
  }
  return view;
}

function showsSame(a: View, b: View): boolean {
  return a.id === b.id && a.played === b.played && a.prompt === b.prompt;
}
