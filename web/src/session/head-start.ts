/**
 * A device's first moves, played while Go is on its way. The build has asked Go for each of them
 * (tools/internal/headstart). This follows its book, and fills the points into its views.
 */
import { colors, hand, noMove, other } from "../board/scene";
import {
  type Attempt,
  boardPlans,
  type Color,
  type Move,
  type Point,
  type Refusal,
  type View,
} from "../go/protocol";

export interface Book {
  views: View[];
  root: Node;
  symmetries: Images[];
  onStone: Refusal;
}

type Images = Record<Point, Point>;

interface Node {
  view: number;
  next?: Record<string, Node>;
  mills?: Point[][];
  takeable?: Point[];
  halfway?: number;
}

const anyPoint = "*";

function anyOf<Item>(items: Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

function nameOf({ to, take }: Move): string {
  return take ? `${to}x${take}` : to;
}

export class HeadStart {
  readonly #book: Book;
  readonly #id: string;
  #node: Node;
  #view: View;
  /** Takes the board's points to the book's. The first move decides it. */
  #images: Images | undefined;
  /** The last may wait for its capture. */
  #moves: (Move & { by: Color })[] = [];

  constructor(book: Book, id: string) {
    this.#book = book;
    this.#id = id;
    this.#node = book.root;
    this.#view = this.#fill(book.root.view, []);
  }

  get view(): View {
    return this.#view;
  }

  /** The computer's move, if the book has it. */
  reply(): Move | undefined {
    const name = anyOf(Object.keys(this.#node.next ?? {}));
    const [to = "", take = ""] = name?.split("x").map((point) => this.#onBoard(point)) ?? [];
    return name ? { from: hand, to, take } : undefined;
  }

  /** Plays the mover's move as Go would, or gives nothing if only Go can say. */
  attempt(move: Move): Attempt | undefined {
    const { steps, turn, takeable } = this.#view.scene;
    const known = this.#node.next ?? {};
    const free = steps[0]?.to.includes(move.to) && !move.take;
    if (move.from) return undefined;
    if (steps[0] && move.to && !move.take && !free)
      return { view: this.#view, refusal: this.#book.onStone, mill: null };

    const inBook = (images: Images) =>
      known[nameOf({ from: hand, to: images[move.to] ?? "", take: images[move.take] ?? "" })];
    const images = this.#images ?? anyOf(this.#book.symmetries.filter(inBook));
    const node = (images && inBook(images)) ?? (free ? known[anyPoint] : undefined);
    if (!node) return undefined;

    const step = takeable.length > 0 ? this.#moves.pop() : undefined;
    this.#moves.push({ ...move, to: step?.to ?? move.to, by: turn });
    [this.#images, this.#node] = [images, node];
    this.#view = this.#fill(node.view, node.takeable?.map((point) => this.#onBoard(point)) ?? []);
    const mill = node.halfway ? this.#fill(node.halfway, [move.take]) : null;
    return { view: this.#view, refusal: "", mill };
  }

  #onBoard(point: Point): Point {
    return Object.entries(this.#images ?? {}).find(([, image]) => image === point)?.[0] ?? "";
  }

  /** While a stone is `takeable`, the last move has yet to take it. */
  #fill(number: number, takeable: Point[]): View {
    const view = structuredClone(this.#book.views[number]);
    if (!view) throw new Error(`the book has no view ${number}`);
    const { scene } = view;
    const moves = this.#moves;
    const boards: Record<Color, Point[]> = { white: [], black: [] };
    scene.last = noMove;
    for (const [i, { by, to, take }] of moves.entries()) {
      scene.last = {
        from: hand,
        to,
        take: takeable.length > 0 && i === moves.length - 1 ? "" : take,
      };
      boards[by].push(to);
      boards[other(by)] = boards[other(by)].filter((point) => point !== scene.last.take);
    }
    for (const color of colors) scene[color].board = boards[color];
    const points = boardPlans[scene.variant].points.map(([point]) => point);
    const empty = points.filter((point) => !colors.some((color) => boards[color].includes(point)));
    for (const step of scene.steps) step.to = empty;
    scene.takeable = takeable;
    scene.mills = this.#node.mills?.map((mill) => mill.map((point) => this.#onBoard(point))) ?? [];

    const names = moves.map(nameOf);
    const pending = view.save.includes("{pending}") ? names.pop() : "";
    view.id = this.#id;
    view.played = names.slice(0, view.moves).join(" ");
    view.save = view.save
      .replace("{id}", this.#id)
      .replace("{moves}", names.join(" "))
      .replace("{pending}", pending ?? "");
    return view;
  }
}
