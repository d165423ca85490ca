// For tests: a socket whose other end the test plays.
import type { Told } from "../src/live/connection";
import type { Request } from "../src/live/protocol";

export class FakeSocket extends EventTarget {
  /** The one that the page made last. */
  static latest: FakeSocket | undefined;
  readonly OPEN = 1;
  readyState = 0;
  /** Every request so far, and those that have had no answer. */
  readonly requests: Request[] = [];
  readonly waiting: Request[] = [];
  /** The server's clock for this connection. */
  sent = 0;

  constructor() {
    super();
    FakeSocket.latest = this;
  }

  send(text: string): void {
    this.requests.push(JSON.parse(text));
    this.waiting.push(JSON.parse(text));
  }

  accept(): void {
    this.readyState = this.OPEN;
    this.dispatchEvent(new Event("open"));
  }

  tell(news: Told): void {
    const data = JSON.stringify({ v: 1, sent: this.sent, ...news });
    this.dispatchEvent(new MessageEvent("message", { data }));
  }

  /** Answers what waits, in order, with whatever `reply` adds. */
  answer(reply: (request: Request) => Told | undefined = () => undefined): void {
    for (const request of this.waiting.splice(0))
      this.tell({ type: "answer", id: request.id, ...reply(request) });
  }

  close(): void {
    this.readyState = 3;
    this.dispatchEvent(new Event("close"));
  }
}
