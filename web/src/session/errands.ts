import { signal } from "@preact/signals";

/** What a player asks for before Go has arrived. It is done then, in order. */
export class Errands {
  readonly #list = signal<(() => void)[] | null>([]);

  get waiting(): boolean {
    return Boolean(this.#list.value?.length);
  }

  /** After `run`, it does the errand at once. */
  add(errand: () => void): void {
    const list = this.#list.peek();
    if (list) this.#list.value = [...list, errand];
    else errand();
  }

  run(): void {
    const list = this.#list.peek() ?? [];
    this.#list.value = null;
    for (const errand of list) errand();
  }
}
