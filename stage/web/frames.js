// Calls a board back when it asks: on the next frame, after a sleep, or to think between frames.

export class Frames {
  #frame = 0;
  #timer = 0;
  #thinkQueued = false;
  // Unlike timers, messages are not clamped to 4 ms, and they still give way to frames and input.
  #channel = new MessageChannel();
  /** @type {Window} The one that was asked for a frame. */
  #window = window;
  #send;
  #element;

  /** @param {(event: string, now: number) => void} send
   * @param {Element} [element] frames come from the window that it is in at the time */
  constructor(send, element) {
    this.#send = send;
    this.#element = element;
    this.#channel.port1.onmessage = () => {
      this.#thinkQueued = false;
      send("think", performance.now());
    };
  }

  /** @param {number | undefined} wakeInMs @param {boolean} thinking */
  plan(wakeInMs, thinking) {
    const current = this.#element?.ownerDocument.defaultView ?? window;
    if (current !== this.#window) this.#cancel();
    this.#window = current;
    current.clearTimeout(this.#timer);
    if (wakeInMs === 0) {
      this.#frame ||= current.requestAnimationFrame((now) => {
        this.#frame = 0;
        // Each window counts time from its own opening.
        this.#send("frame", now + (current.performance.timeOrigin - performance.timeOrigin));
      });
    } else if (wakeInMs !== undefined) {
      this.#timer = current.setTimeout(
        () => this.#send("frame", performance.now()),
        Math.ceil(wakeInMs),
      );
    }
    if (thinking && !this.#thinkQueued) {
      this.#thinkQueued = true;
      this.#channel.port2.postMessage(null);
    }
  }

  stop() {
    this.#cancel();
    this.#channel.port1.onmessage = null;
    this.#channel.port1.close();
  }

  #cancel() {
    this.#window.cancelAnimationFrame(this.#frame);
    this.#window.clearTimeout(this.#timer);
    this.#frame = this.#timer = 0;
  }
}
