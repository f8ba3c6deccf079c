import type { Install } from "./library.ts";

export const install: Install = ({ ask }) => {
  class TextEncoder {
    readonly encoding = "utf-8";

    encode(text: unknown = ""): unknown {
      return ask(["built-in", "encodeText", [`${text}`]]);
    }
  }

  class TextDecoder {
    constructor(
      readonly encoding = "utf-8",
      private readonly options: TextDecoderOptions = {},
    ) {}

    decode(input: ArrayBufferView | ArrayBuffer = new ArrayBuffer(0)): unknown {
      if (!ArrayBuffer.isView(input) && !(input instanceof ArrayBuffer))
        throw new TypeError("decode takes bytes, such as a Uint8Array.");
      const bytes = ArrayBuffer.isView(input)
        ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
        : new Uint8Array(input);
      return ask(["built-in", "decodeText", [bytes, this.encoding, this.options]]);
    }
  }

  Object.assign(globalThis, {
    TextEncoder,
    TextDecoder,
    btoa: (text: unknown) => ask(["built-in", "btoa", [`${text}`]]),
    atob: (text: unknown) => ask(["built-in", "atob", [`${text}`]]),
  });
};
