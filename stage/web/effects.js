// Carries out the requests of stage/effects.py.

import { prefer } from "./preferences.js";
import { Screen } from "./replay.js";

const VOLUME = 0.06;
const PICTURE_WIDTH = 1920;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} fileName @param {Blob} blob */
function save(fileName, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @typedef {{host: HTMLElement, root: ShadowRoot, send: Send}} Board
 * @type {Record<string, (board: Board, ...args: any[]) => void>}
 */
export const EFFECTS = {
  async copy({ send }, text) {
    try {
      await navigator.clipboard.writeText(text);
      send("action", "handed-over", "copied");
    } catch {
      send("action", "handed-over", "refused");
    }
  },

  async share(board, title, url) {
    try {
      await navigator.share({ title, url });
      board.send("action", "handed-over", "shared");
    } catch (error) {
      // The person closed the sheet, or tapped again while it was opening.
      const { name } = /** @type {Error} */ (error);
      if (!["AbortError", "InvalidStateError"].includes(name)) EFFECTS.copy(board, url);
    }
  },

  prefer(_, name, value) {
    prefer(name, value);
  },

  download(_, fileName, text) {
    save(fileName, new Blob([text], { type: "application/octet-stream" }));
  },

  downloadPng(_, fileName, shapes) {
    const canvas = document.createElement("canvas");
    const screen = new Screen(canvas);
    screen.resize(PICTURE_WIDTH, 1);
    screen.show(shapes);
    canvas.toBlob((blob) => blob && save(fileName, blob));
  },

  sound(_, notes) {
    if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    // After a call or a locked screen, iOS leaves it `interrupted` rather than `suspended`.
    if (audio.state !== "running") audio.resume().catch(() => {});
    for (const [frequency, start, length] of notes) {
      const at = audio.currentTime + start;
      const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.005);
      envelope.gain.exponentialRampToValueAtTime(0.0001, at + length);
      tone.connect(envelope).connect(audio.destination);
      tone.start(at);
      tone.stop(at + length);
    }
  },

  emit({ host }, type, detail) {
    // Later, so that a listener which changes or removes the board finds it in one piece.
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
    queueMicrotask(() => host.dispatchEvent(event));
  },

  forgetFragment({ host }) {
    if (!host.hasAttribute("fragment") || !location.hash.includes("=")) return;
    const lang = new URLSearchParams(location.hash.slice(1).toLowerCase()).get("lang");
    const kept = lang ? `#${new URLSearchParams({ lang })}` : "";
    try {
      history.replaceState(history.state, "", location.href.split("#")[0] + kept);
    } catch {
      // A sandboxed frame may not change its address, and has no storage to protect either.
    }
  },

  askForLastingStorage() {
    // A refusal changes nothing: games are stored all the same, and a backup is on offer.
    navigator.storage?.persist?.().catch(() => {});
  },

  unpaused({ host }) {
    host.removeAttribute("paused");
  },

  clearField({ root }, action) {
    /** @type {HTMLFormElement?} */ (root.querySelector(`form[data-do="${action}"]`))?.reset();
  },

  focus({ root }, selector) {
    const control = /** @type {HTMLInputElement?} */ (root.querySelector(selector));
    control?.focus({ preventScroll: selector === "canvas" });
    if (control?.readOnly) control.select();
  },

  toggleFullScreen({ host }) {
    const change = host.matches(":fullscreen")
      ? document.exitFullscreen()
      : host.requestFullscreen();
    change.catch(() => {});
  },
};
