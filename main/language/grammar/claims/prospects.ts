// "Can be cancelled" and "will be delivered" say what may yet happen, which a status that it has happened denies.
import { isQuality } from './qualities.ts';

const PROSPECT =
  /\b(?:(?<future>will|won't)|can|cannot|can't|needs? to|has to|have to|(?:is|are)(?: still| yet)? to)(?: not| still| now| no longer| never)? (?:be|have been) (?<deed>\p{L}{2,}ed|paid|sent|frozen|done|read|sold|taken)\b/iu;
/** Tests say what they expect to see in the same words. */
const SEEING = /^(displayed|listed|rendered|presented|offered)$/i;

/** The words that put a deed in the future or only allow it, if a sentence has them. */
export function prospectIn(sentence: string): string | undefined {
  const found = PROSPECT.exec(sentence);
  const { future, deed = '' } = found?.groups ?? {};
  // "The button will be disabled" and "the row will be removed" are what a step expects of its action.
  const isExpectation = SEEING.test(deed) || (future !== undefined && !isQuality(deed.toLowerCase()));
  return isExpectation ? undefined : found?.[0].slice(0, -deed.length - 1);
}
