export function fromBase64(text: string): Uint8Array {
  const newer: { name: string; fromBase64?: (text: string) => Uint8Array } = Uint8Array;
  if (newer.fromBase64) return newer.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; ++index) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** FNV-1a. Task files hold it, so it must not change. */
export function checksum(text: string): number {
  let sum = 0x811c9dc5;
  for (const letter of text) sum = Math.imul(sum ^ letter.charCodeAt(0), 0x01000193);
  return sum >>> 0;
}

/** In the zlib format. */
export async function deflate(text: string): Promise<Uint8Array> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** From the zlib format. It avoids a Blob, whose bytes would travel to another process and back. */
export function unpacked(bytes: Uint8Array): ReadableStream<Uint8Array> {
  const whole = new ReadableStream<Uint8Array>({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  return whole.pipeThrough<Uint8Array>(new DecompressionStream('deflate'));
}

/** Fails as soon as there are more than `maxBytes`: a few bytes can unpack to gigabytes. */
export async function inflate(bytes: Uint8Array, maxBytes = Infinity): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array>(new DecompressionStream('deflate')).getReader();
  const parts: Uint8Array[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > maxBytes) throw new RangeError('too much data');
    parts.push(part.value);
  }
  return new Blob(parts);
}
