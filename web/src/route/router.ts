import { type Signal, signal } from "@preact/signals";
import { uniqueName } from "../browser/names";
import type { History } from "./history";
import type { Memory, Notes } from "./visits";
import { addressOf, pathTo, type Route, routeOf } from "./route";

/** One stay on a screen. Back, Forward and a reload all come to the same one again. */
export interface Visit {
  mark: string;
  route: Route;
  notes: Notes & { scroll?: number; address?: string };
}

interface Surroundings {
  history: History;
  memory: Memory;
  /** Where the bare address leads. */
  home: () => Route;
  /** How far the page is scrolled. */
  scrolled: () => number;
}

/**
 * After a burst of changes, such as typing in a study, the browser's address lags behind, and a reload
 * asks for the old one. The page that closed has noted the right one.
 */
function catchUp(history: History, memory: Memory): void {
  const { mark, address } = history.read();
  const notes = mark ? memory.of(mark) : {};
  if (typeof notes.address === "string" && notes.address !== address)
    history.replace({ address: notes.address, mark });
  delete notes.address;
}

/** Keeps the screen on show and the address in step. The history has one entry for each screen. */
export class Router {
  readonly #around: Surroundings;
  readonly #visit: Signal<Visit>;
  /** Set from asking to go back until that has happened, with any route to show instead. */
  #leaving: { to: Route | undefined; notes: Notes } | undefined;

  constructor(around: Surroundings) {
    this.#around = around;
    const { history, memory } = around;
    catchUp(history, memory);
    const { address, mark } = history.read();
    const route = routeOf(address);
    // A player who arrives in the middle gets the screens above it, so that Back stays on the site.
    if (route && !mark) {
      for (const [i, step] of [...pathTo(route), route].entries()) {
        const entry = { address: step === "home" ? "" : addressOf(step), mark: uniqueName() };
        history[i === 0 ? "replace" : "push"](entry);
      }
    }
    this.#visit = signal(this.#read());
    history.listen(() => this.#follow());
  }

  get visit(): Visit {
    return this.#visit.value;
  }

  /** Goes to another screen. `notes` are for what is too large for an address. */
  go(route: Route, notes: Notes = {}): void {
    const from = this.#visit.peek();
    if (addressOf(route) === addressOf(from.route)) return;
    this.pin();
    this.#noteScroll();
    this.#leaving = undefined;
    this.#begin("push", route, notes);
  }

  /** Shows another screen in place of this one, as the next lesson is. */
  replace(route: Route, notes: Notes = {}): void {
    if (!this.#leaving) this.#begin("replace", route, notes);
  }

  /** Changes the arguments of the screen on show, such as the move that it is at. */
  amend(route: Route): void {
    const visit = this.#visit.peek();
    if (this.#leaving || route.screen !== visit.route.screen) return;
    if (addressOf(route) === addressOf(visit.route)) return;
    delete visit.notes.address;
    this.#visit.value = { ...visit, route };
    this.#write("replace", this.#visit.peek());
  }

  /** Goes back one screen, as the browser's Back does. Given a route, it shows that instead. */
  back(to?: Route, notes: Notes = {}): void {
    if (this.#leaving) return;
    this.#leaving = { to, notes };
    this.#around.history.back();
  }

  /** Writes the screen on show into a bare address. Where that leads may change, but Back and a reload must not. */
  pin(): void {
    if (!this.#around.history.read().address) this.#write("replace", this.#visit.peek());
  }

  /** Shows where a bare address leads by now. */
  rehome(): void {
    if (!this.#around.history.read().address) this.#visit.value = this.#read();
  }

  /** Stores what the screens remember, for a reload. A page that is `closing` adds its address. */
  save(closing = false): void {
    if (closing) this.#visit.peek().notes.address = this.#around.history.read().address;
    this.#noteScroll();
    this.#around.memory.save();
  }

  #follow(): void {
    const { to, notes = {} } = this.#leaving ?? {};
    this.#leaving = undefined;
    this.#noteScroll();
    const visit = this.#read();
    if (to?.screen === visit.route.screen) {
      this.replace(to, notes);
      return;
    }
    this.#visit.value = visit;
    if (to) this.#begin("push", to, notes);
  }

  #read(): Visit {
    const { history, memory, home } = this.#around;
    const entry = history.read();
    const [route, mark] = [routeOf(entry.address), entry.mark || uniqueName()];
    if (!entry.mark) history.replace({ address: route ? entry.address : "", mark });
    return { mark, route: route ?? home(), notes: memory.of(mark) };
  }

  #begin(how: "push" | "replace", route: Route, notes: Notes): void {
    const mark = uniqueName();
    const visit = { mark, route, notes: Object.assign(this.#around.memory.of(mark), notes) };
    this.#write(how, visit);
    this.#visit.value = visit;
  }

  #write(how: "push" | "replace", { route, mark }: Visit): void {
    this.#around.history[how]({ address: addressOf(route), mark });
  }

  #noteScroll(): void {
    this.#visit.peek().notes.scroll = this.#around.scrolled();
  }
}
