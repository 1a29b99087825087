import { isUtf8 } from 'node:buffer';

// Some releases of Node decode windows-1252 as Latin-1, which loses € and curly quotes, except when streaming.
const WINDOWS_1252 = new TextDecoder('windows-1252').decode(
  Uint8Array.from({ length: 256 }, (_, byte) => byte),
  { stream: true },
);

/** Mends text that was decoded as Latin-1, or that was UTF-8 under a Western label. */
export function mended(decoded: string): string {
  const text = decoded.replace(/[\u0080-\u009f]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0)));
  if (!/[Â-ô]/.test(text)) return text;
  const codes = Array.from(text, (char) => WINDOWS_1252.indexOf(char));
  const bytes = Buffer.from(codes);
  return !codes.includes(-1) && isUtf8(bytes) ? bytes.toString() : text;
}
