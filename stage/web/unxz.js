import { XzReadableStream } from "xz-decompress";
import { nextTask } from "./next-task.js";

/** About 15 ms of work. */
const SLICE_BYTES = 1 << 16;

/** Rejects if the bytes are incomplete or damaged. The page stays alive meanwhile.
 * @param {ReadableStream<Bytes>} packed @returns {Promise<Bytes>} */
export async function unxz(packed) {
  const slices = new TransformStream({
    async transform(piece, onward) {
      for (let at = 0; at < piece.length; at += SLICE_BYTES) {
        onward.enqueue(piece.subarray(at, at + SLICE_BYTES));
        await nextTask();
      }
    },
  });
  const unpacked = new Response(new XzReadableStream(packed.pipeThrough(slices)));
  return new Uint8Array(await unpacked.arrayBuffer());
}
