// More than half of Python's memory is zeros, and reading them back would be a tenth of a start.

const PAGE = 1 << 16;

/** A page of flags, and then the pages that they mark. @param {Bytes} memory @returns {Bytes} */
export function withoutEmptyPages(memory) {
  const flags = new Uint8Array(PAGE);
  const words = new Int32Array(memory.buffer);
  const pages = [flags];
  for (let at = 0; at < words.length; at += 1) {
    if (!words[at]) continue;
    const page = Math.floor((4 * at) / PAGE);
    flags[page] = 1;
    pages.push(memory.subarray(page * PAGE, (page + 1) * PAGE));
    at = ((page + 1) * PAGE) / 4 - 1;
  }
  const packed = new Uint8Array(pages.length * PAGE);
  for (const [at, page] of pages.entries()) packed.set(page, at * PAGE);
  return packed;
}

/** Up to its last page in use: a new memory starts as zeros. @param {Bytes} packed */
export function withEmptyPages(packed) {
  const flags = packed.subarray(0, PAGE);
  const memory = new Uint8Array((flags.lastIndexOf(1) + 1) * PAGE);
  let next = PAGE;
  for (let page = 0; page * PAGE < memory.length; page += 1) {
    if (!flags[page]) continue;
    memory.set(packed.subarray(next, next + PAGE), page * PAGE);
    next += PAGE;
  }
  return memory;
}
