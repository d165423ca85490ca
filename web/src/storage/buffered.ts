import { batch, signal } from "@preact/signals";
import { Store } from "./store";

/** A store whose changes hold until the page is closed even if the browser refuses them. */
export class BufferedStore<Data extends object> extends Store<Data> {
  readonly #unsaved = signal<Data | null>(null);

  override get data(): Data {
    return this.#unsaved.value ?? super.data;
  }

  /** What a reload would find. */
  get stored(): Data {
    return super.data;
  }

  override update(change: (data: Data) => Data): boolean {
    let changed: Data | undefined;
    return batch(() => {
      const stored = super.update((data) => {
        changed = change(data);
        return changed;
      });
      this.#unsaved.value = stored ? null : (changed ?? change(this.data));
      return stored;
    });
  }
}
