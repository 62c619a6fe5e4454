// Takes a single file from the site, and puts in it the regions that Python has written.

const SILENT_FOR_MS = 20_000;

/**
 * The page, or why there is none, as a `Fetch` of stage/desk.py.
 * @param {string} address @param {string} seam @param {string[]} regions
 * @returns {Promise<Blob | string>}
 */
export async function pageWith(address, seam, regions) {
  const stop = new AbortController();
  let timer = 0;
  let [text, trouble] = ["", "unreachable"];
  const heard = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stop.abort(), SILENT_FOR_MS);
  };
  try {
    heard();
    // A bad copy must not be taken from the cache when the person tries again.
    const { ok, body } = await fetch(address, { signal: stop.signal, cache: "no-cache" });
    if (!ok || !body) return "missing";
    trouble = "cut-short";
    /** @param {string} piece */
    const write = (piece) => {
      text += piece;
      heard();
    };
    await body.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
  } catch {
    return trouble;
  } finally {
    clearTimeout(timer);
  }
  const parts = text.split(seam);
  if (parts.length > 1 && !text.trimEnd().endsWith("</html>")) return trouble;
  if (parts.length !== 2 * regions.length + 1) return "another-page";
  const page = parts.map((part, at) => (at % 2 ? regions[(at - 1) / 2] : part)).join(seam);
  return new Blob([page], { type: "text/html" });
}
