import { type Signal, signal } from "@preact/signals";
import { uniqueName } from "../browser/names";
import type { History } from "./history";
import { addressOf, pathTo, type Route, routeOf } from "./route";
import { type Tab, tabShownBy } from "./tabs";
import type { VisitState, VisitStore } from "./visits";

/** One stay on a screen. Back, Forward and a reload all return to the same visit. */
export interface Visit {
  id: string;
  route: Route;
  state: VisitState;
}

interface Options {
  history: History;
  visits: VisitStore;
  /** Where the bare address leads. */
  home: () => Route;
  /** How far the page is scrolled. */
  scrolled: () => number;
}

/** Browsers keep 50 entries, and ignore a step back to one that they have dropped. */
const maxDepth = 30;

/**
 * After a burst of changes, such as typing in a study, the browser's address lags behind, and a reload
 * asks for the old one. The page stored the right one as it closed.
 */
function restoreAddress({ history, visits }: Options): void {
  const { id, address, depth } = history.read();
  const state = id ? visits.stateOf(id) : {};
  if (typeof state.address === "string" && state.address !== address)
    history.replace({ address: state.address, id, depth });
  delete state.address;
}

const kindOf = (route: Route) => tabShownBy(route) ?? route.screen;

/**
 * Keeps the screen on show and the address in step. The history has one entry for each screen, so
 * stepping through moves, or on to the next lesson or puzzle, adds none.
 */
export class Router {
  readonly #options: Options;
  readonly #history: History;
  readonly #visit: Signal<Visit>;
  /** The arguments of `back`, until the history has moved. */
  #leaving: { to: Route | undefined; state: VisitState } | undefined;

  constructor(options: Options) {
    this.#options = options;
    this.#history = options.history;
    restoreAddress(options);
    const { address, id } = this.#history.read();
    const route = routeOf(address);
    // A player who arrives in the middle gets the screens above it, so that Back stays on the site.
    if (route && !id) {
      for (const [depth, screen] of [...pathTo(route), route].entries()) {
        const address = screen === "home" ? "" : addressOf(screen);
        this.#history[depth === 0 ? "replace" : "push"]({ address, id: uniqueName(), depth });
      }
    }
    this.#visit = signal(this.#read());
    this.#history.listen(() => this.#followHistory());
  }

  get visit(): Visit {
    return this.#visit.value;
  }

  /** Goes to another screen. `state` is for what is too large for an address. */
  go(route: Route, state: VisitState = {}): void {
    if (addressOf(route) === addressOf(this.#visit.peek().route)) return;
    this.pinAddress();
    this.#rememberScroll();
    this.#leaving = undefined;
    this.#begin("push", route, state);
  }

  /** Shows another screen in place of this one, such as the next lesson. */
  replace(route: Route, state: VisitState = {}): void {
    if (!this.#leaving) this.#begin("replace", route, state);
  }

  /** Changes the arguments of the screen on show, such as the move that it is at. */
  amend(route: Route): void {
    const visit = this.#visit.peek();
    if (this.#leaving || route.screen !== visit.route.screen) return;
    if (addressOf(route) === addressOf(visit.route)) return;
    delete visit.state.address;
    this.#visit.value = { ...visit, route };
    this.#write("replace", this.#visit.peek());
  }

  /** Goes back one screen. It then shows `to`, in place of that screen if it is of the same kind. */
  back(to?: Route, state: VisitState = {}): void {
    if (this.#leaving) return;
    this.#leaving = { to, state };
    this.#history.back(1);
  }

  /**
   * Shows a tab's own screen. The screens since Home leave the history, so that it does not grow as
   * the player looks around, and Back from any other tab leads to Home.
   */
  switchTab(tab: Tab): void {
    const to = { screen: tab };
    const { depth = 0 } = this.#history.read();
    if (this.#leaving) this.#leaving = { to, state: {} };
    else if (tabShownBy(this.#visit.peek().route) === tab) return;
    else if (depth === 0) this.go(to);
    else if (depth === 1 && tab !== "start") this.replace(to);
    else {
      this.#leaving = { to, state: {} };
      this.#history.back(depth);
    }
  }

  /** Replaces a bare address with that of the screen on show, since it may lead elsewhere later. */
  pinAddress(): void {
    if (!this.#history.read().address) this.#write("replace", this.#visit.peek());
  }

  /** If the address is bare, shows the screen that it leads to now. */
  refreshHome(): void {
    if (!this.#history.read().address) this.#visit.value = this.#read();
  }

  /** Stores the state of every visit, for a reload. A page that is `closing` adds its address. */
  save(closing = false): void {
    if (closing) this.#visit.peek().state.address = this.#history.read().address;
    this.#rememberScroll();
    this.#options.visits.save();
  }

  #followHistory(): void {
    const { to, state = {} } = this.#leaving ?? {};
    this.#leaving = undefined;
    this.#rememberScroll();
    const visit = this.#read();
    const sameKind = to && kindOf(to) === kindOf(visit.route);
    if (!sameKind) this.#visit.value = visit;
    if (to) this.#begin(sameKind ? "replace" : "push", to, state);
  }

  #read(): Visit {
    const { history, visits, home } = this.#options;
    const entry = history.read();
    const [route, id] = [routeOf(entry.address), entry.id || uniqueName()];
    if (!entry.id) history.replace({ address: route ? entry.address : "", id });
    return { id, route: route ?? home(), state: visits.stateOf(id) };
  }

  #begin(how: "push" | "replace", route: Route, state: VisitState): void {
    const id = uniqueName();
    const visit = { id, route, state: Object.assign(this.#options.visits.stateOf(id), state) };
    this.#write(how, visit);
    this.#visit.value = visit;
  }

  #write(how: "push" | "replace", { route, id }: Visit): void {
    const steps = (this.#history.read().depth ?? 0) + (how === "push" ? 1 : 0);
    const depth = route.screen === "start" ? 0 : steps % maxDepth;
    this.#history[how]({ address: addressOf(route), id, depth });
  }

  #rememberScroll(): void {
    this.#visit.peek().state.scroll = this.#options.scrolled();
  }
}
