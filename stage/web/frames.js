// Calls a board back when it asks: on the next frame, after a sleep, or to think between frames.

export class Frames {
  #frame = 0;
  #timer = 0;
  #thinkQueued = false;
  // Unlike timers, messages are not clamped to 4 ms, and they still give way to frames and input.
  #channel = new MessageChannel();
  #send;

  /** @param {(event: string, now: number) => void} send */
  constructor(send) {
    this.#send = send;
    this.#channel.port1.onmessage = () => {
      this.#thinkQueued = false;
      send("think", performance.now());
    };
  }

  /** @param {number | undefined} wakeInMs @param {boolean} thinking */
  plan(wakeInMs, thinking) {
    clearTimeout(this.#timer);
    if (wakeInMs === 0) {
      this.#frame ||= requestAnimationFrame((now) => {
        this.#frame = 0;
        this.#send("frame", now);
      });
    } else if (wakeInMs !== undefined) {
      this.#timer = window.setTimeout(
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
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#channel.port1.onmessage = null;
    this.#channel.port1.close();
  }
}
