/** The browser's storage, which may be blocked or full. Neither stops a game. */

const prefix = "morris.";

export function read(key: string): string | null {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** Stores a value, or removes it if it is null. Reports whether that worked. */
export function write(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, value);
    return true;
  } catch {
    return false;
  }
}

/** Moves a value that cannot be read to a key of its own. If there is no room, it stays where it is. */
export function setAside(key: string): boolean {
  const value = read(key);
  // Moving, unlike copying, needs almost no free space.
  if (write(key, null) && write(`${key}.damaged`, value)) return true;
  write(key, value);
  return false;
}

/** Calls back when another tab may have changed a key, also while this one was asleep. */
export function watch(key: string, changed: () => void): void {
  addEventListener("storage", (event) => event.key === prefix + key && changed());
  addEventListener("pageshow", (event) => event.persisted && changed());
}
