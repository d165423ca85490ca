import { batch, signal } from "@preact/signals";
import type { StorageArea } from "./area";
import { type Format, Store } from "./store";

/** A store whose changes hold until the page is closed even if the browser refuses them. */
export class BufferedStore<Data extends object> {
  readonly #store: Store<Data>;
  readonly #unsaved = signal<Data | null>(null);

  constructor(area: StorageArea, format: Format<Data>) {
    this.#store = new Store(area, format);
  }

  get data(): Data {
    return this.#unsaved.value ?? this.stored;
  }

  /** What a reload would find. */
  get stored(): Data {
    return this.#store.data;
  }

  update(change: (data: Data) => Data): void {
    const unsaved = this.#unsaved.peek();
    let changed: Data | undefined;
    batch(() => {
      const stored = this.#store.update((data) => {
        changed = change(unsaved ?? data);
        return changed;
      });
      this.#unsaved.value = stored ? null : (changed ?? change(this.data));
    });
  }
}
