/** Rejects if the bytes are incomplete or damaged. @param {Uint8Array<ArrayBuffer>} bytes */
export async function gunzip(bytes) {
  const packed = /** @type {ReadableStream} */ (new Response(bytes).body);
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}
