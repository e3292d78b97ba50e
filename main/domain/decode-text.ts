import { UserError } from './errors.ts';

const BYTE_ORDER_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** A user's text file (UTF-8, or UTF-16 with its mark), without the mark and with `\n` line ends. */
export function decodeText(bytes: Uint8Array, fileName: string): string {
  try {
    const encoding = BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()] ?? 'utf-8';
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text.replace(/\r\n?/g, '\n');
  } catch {
    // Refused below, like a binary file.
  }
  throw new UserError(`${fileName} is not UTF-8 text. Save it as UTF-8.`);
}
