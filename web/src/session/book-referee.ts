import { hand, targets } from "../board/scene";
import type { Attempt, Move, Point, View } from "../go/protocol";
import type { Book, Change, Continuations, Symmetry } from "./books";
import type { Action, Referee } from "./referee";
import type { EarlyGame } from "./save-store";

/** In a change it stands for the point that was played. As a key it stands for any point on offer. */
const anyPoint = "*";

/** Where a move leads in the book, and how the book's points then lie on the board. */
interface Entry {
  change: Change;
  next: Continuations;
  symmetry: Symmetry;
}

/** Plays one game from a book. It looks up what Go said of each move, and works nothing out. */
export class BookReferee implements Referee {
  /** All that Go needs to replay the game. */
  readonly game: EarlyGame;
  readonly #book: Book;
  #next: Continuations;
  #view: View;
  /** The points that the view offers, or would if the player could place a stone now. */
  #targets: Point[];
  /** From the book's points to the board's. The first move narrows them down to one. */
  #symmetries: Symmetry[];

  constructor(book: Book, id: string) {
    const [start] = book.views;
    if (!start) throw new Error("the book is empty");
    const { opponent, rules, side, rematch } = start;
    this.game = { start: { id, opponent, rules, side, ...rematch }, moves: [] };
    this.#book = book;
    this.#next = book.first;
    this.#view = { ...start, id };
    this.#targets = targets(start.scene, hand);
    this.#symmetries = book.symmetries;
  }

  /** It has no save, since only Go writes those. */
  get view(): View {
    return this.#view;
  }

  /** Whether the book says what comes of a move. */
  knows(move: Move): boolean {
    return this.#isNotOffered(move) || this.#entries(move).length > 0;
  }

  /** One of the computer's moves in the book, if it has any here. */
  reply(): Move | undefined {
    const [symmetry = {}] = this.#symmetries;
    const [point = "", node] = anyOf(Object.entries(this.#next)) ?? [];
    const change = node && this.#book.changes[node[0]];
    return change && mapMove(change.move, pointMap(symmetry, symmetry[point] ?? ""));
  }

  act(_: View, { move }: Action): Attempt {
    const entry = anyOf(this.#entries(move));
    if (!entry) return { view: this.#view, refusal: this.#book.notOffered, mill: null };
    const { change, next, symmetry } = entry;
    const onBoard = pointMap(symmetry, move.to || move.take);
    this.#targets = toggled(this.#targets, change.targets.map(onBoard));
    const mill = change.halfway ? this.#changed(change.halfway, onBoard) : null;
    [this.#next, this.#symmetries, this.#view] = [next, [symmetry], this.#changed(change, onBoard)];
    this.game.moves.push(move);
    return { view: this.#view, refusal: "", mill };
  }

  #isNotOffered({ from, to, take }: Move): boolean {
    const offered = targets(this.#view.scene, hand);
    return from === hand && !take && offered.length > 0 && to !== "" && !offered.includes(to);
  }

  /** A first move has several, so that it does not always get the same reply. */
  #entries(move: Move): Entry[] {
    if (this.#isNotOffered(move)) return [];
    const played = move.to || move.take;
    const nodes = Object.entries(this.#next);
    return this.#symmetries.flatMap((symmetry) => {
      const [, node] = nodes.find(([key]) => key === anyPoint || symmetry[key] === played) ?? [];
      const change = node && this.#book.changes[node[0]];
      const fits = change && sameMove(move, mapMove(change.move, pointMap(symmetry, played)));
      return fits ? { change, next: node[1] ?? {}, symmetry } : [];
    });
  }

  /** The view after a change. */
  #changed(change: Change, onBoard: PointMap): View {
    const [before, view] = [this.#view, this.#book.views[change.view]];
    if (!view) throw new Error(`the book has no view ${change.view}`);
    const toggle = (points: Point[], changed: Point[]) => toggled(points, changed.map(onBoard));
    const { white, black, targets } = view.scene;
    const scene = {
      ...view.scene,
      white: { ...white, board: toggle(before.scene.white.board, change.white) },
      black: { ...black, board: toggle(before.scene.black.board, change.black) },
      targets: targets.map(({ from }) => ({ from, to: this.#targets })),
      takeable: change.takeable.map(onBoard),
      last: mapMove(change.last, onBoard),
      mills: change.mills.map((mill) => mill.map(onBoard)),
    };
    const played = before.played + change.written.map(onBoard).join("");
    return { ...view, id: before.id, scene, played };
  }
}

/** Gives the board's point for one of the book's, and any other text as it is. */
type PointMap = (point: Point) => Point;

function pointMap(symmetry: Symmetry, played: Point): PointMap {
  return (point) => (point === anyPoint ? played : (symmetry[point] ?? point));
}

function mapMove({ from, to, take }: Move, map: PointMap): Move {
  return { from: map(from), to: map(to), take: map(take) };
}

function sameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to && a.take === b.take;
}

function anyOf<Item>(items: Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

/** The points that are in one list but not in both. */
function toggled(a: Point[], b: Point[]): Point[] {
  return [...a, ...b].filter((point) => a.includes(point) !== b.includes(point));
}
