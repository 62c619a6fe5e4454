// Carries out the requests of stage/effects.py.

import { isSet } from "./attributes.js";
import { pageWith } from "./download-page.js";
import { prefer } from "./preferences.js";
import { Screen } from "./replay.js";

const VOLUME = 0.06;
const PICTURE_WIDTH = 1920;
const DOUBLE_TAP_MS = 500;

/** @type {AudioContext | undefined} */
let audio;

/** A board may have been moved to a frame or a popup. @param {HTMLElement} host */
const windowOf = (host) => /** @type {Window} */ (host.ownerDocument.defaultView);

/** @param {HTMLElement} host @param {string} fileName @param {Blob} blob */
function save(host, fileName, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(host.ownerDocument.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The board in Share's builder is only a picture of one. @param {HTMLElement} host */
const isPreview = (host) => host.matches("dialog.builder .preview > *");

/**
 * @typedef {{host: HTMLElement, root: ShadowRoot, send: Send}} Board
 * @type {Record<string, (board: Board, ...args: any[]) => void>}
 */
export const EFFECTS = {
  async copy({ host, send }, text) {
    try {
      await windowOf(host).navigator.clipboard.writeText(text);
      send("action", "handed-over", "copied");
    } catch {
      send("action", "handed-over", "refused");
    }
  },

  async share(board, title, url) {
    try {
      await windowOf(board.host).navigator.share({ title, url });
      board.send("action", "handed-over", "shared");
    } catch (error) {
      // The person closed the sheet, or tapped again while it was opening.
      const { name } = /** @type {Error} */ (error);
      if (!["AbortError", "InvalidStateError"].includes(name)) EFFECTS.copy(board, url);
    }
  },

  prefer({ host }, name, value) {
    if (isPreview(host)) return;
    if (name === "theme") delete document.documentElement.dataset.ownTheme;
    prefer(name, value);
  },

  download({ host }, fileName, text) {
    save(host, fileName, new Blob([text], { type: "application/octet-stream" }));
  },

  downloadPng({ host }, fileName, shapes) {
    const canvas = document.createElement("canvas");
    const screen = new Screen(canvas);
    screen.resize(PICTURE_WIDTH, 1);
    screen.show(shapes);
    canvas.toBlob((blob) => blob && save(host, fileName, blob));
  },

  async downloadPage({ host, send }, board, site, seam, regions) {
    // However fast the file comes, a second tap finds the button still busy.
    const moment = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    const outcome = await pageWith(board, site, seam, regions).then((page) => {
      save(host, `${board}.html`, page);
      return "saved";
    }, String);
    await moment;
    send("action", "builder:fetched", outcome);
  },

  openBuilder({ root, send }) {
    const dialog = /** @type {HTMLDialogElement?} */ (root.querySelector(".builder"));
    if (!dialog || dialog.open) return;
    dialog.onclose = () => send("action", "builder:close", "");
    // Neither the board behind nor its page hears what is typed here.
    dialog.onkeydown = (event) => event.stopPropagation();
    // It closes even if Python has stopped.
    dialog.querySelector("button")?.addEventListener("click", () => dialog.close());
    dialog.showModal();
  },

  sound({ host }, notes) {
    if (isPreview(host)) return;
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
    if (isPreview(host)) return;
    // Later, so that a listener which changes or removes the board finds it in one piece.
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
    queueMicrotask(() => host.dispatchEvent(event));
  },

  forgetFragment({ host }) {
    if (!isSet(host, "fragment") || !location.hash.includes("=")) return;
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
      ? host.ownerDocument.exitFullscreen()
      : host.requestFullscreen();
    change.catch(() => {});
  },
};
