// Reads a draw list as stage/wire.py packs it: version 2 of Python's marshal format.

const decoder = new TextDecoder();

/** @param {Uint8Array} bytes @returns {Shape[]} */
export function unpack(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;

  const integer = () => {
    at += 4;
    return view.getInt32(at - 4, true);
  };

  const string = () => {
    const length = integer();
    const start = at;
    at += length;
    // Most are short and ASCII, and for those a decoder costs more than it saves.
    let text = "";
    for (let next = start; next < at; next++) {
      if (bytes[next] > 127) return decoder.decode(bytes.subarray(start, at));
      text += String.fromCharCode(bytes[next]);
    }
    return text;
  };

  /** @returns {any} */
  const value = () => {
    const code = String.fromCharCode(bytes[at++]);
    switch (code) {
      case "g":
        at += 8;
        return view.getFloat64(at - 8, true);
      case "i":
        return integer();
      case "u":
        return string();
      case "(":
      case "[": {
        const items = [];
        for (let left = integer(); left > 0; left--) items.push(value());
        return items;
      }
      case "N":
        return undefined;
      case "T":
      case "F":
        return code === "T";
      default:
        throw new TypeError(`a shape holds a value of marshal's type "${code}"`);
    }
  };

  return value();
}
