export interface Spot {
  x: number;
  y: number;
}

/** The least that the tests need of a browser. It starts with no stored data, and in English. */
export interface Driver {
  open(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page. It can use nothing from outside itself but its argument. */
  run<Result>(
    script: (argument: string) => Result | Promise<Result>,
    argument: string,
  ): Promise<Result>;
  /** Presses the mouse's button at one spot, and lets go at the same or another. */
  stroke(from: Spot, to: Spot): Promise<unknown>;
  /** What the window shows, as a PNG in base 64. */
  picture(): Promise<string>;
  quit(): Promise<unknown>;
}

// Every frame is drawn in software, so the window is small.
export const windowSize = { width: 760, height: 500 };
