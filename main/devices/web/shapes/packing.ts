// The form in which fingerprints are stored.
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { FINGERPRINT_SIDE } from '../page/contract.ts';

const LENGTH = FINGERPRINT_SIDE ** 2;
/** A cell takes two bits. */
const CELLS_IN_BYTE = 4;
const DIGITS = Array.from({ length: 256 }, (_, byte) => byte.toString(4).padStart(CELLS_IN_BYTE, '0'));

function cut(text: string, length: number): string[] {
  return Array.from({ length: text.length / length }, (_, at) => text.slice(at * length, (at + 1) * length));
}

export function pack(fingerprints: string[]): string {
  const bytes = Uint8Array.from(cut(fingerprints.join(''), CELLS_IN_BYTE), (digits) => parseInt(digits, 4));
  return brotliCompressSync(bytes).toString('base64');
}

export function unpack(packed: string): string[] {
  return cut(Array.from(brotliDecompressSync(Buffer.from(packed, 'base64')), (byte) => DIGITS[byte]).join(''), LENGTH);
}
