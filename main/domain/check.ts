import type { Target } from './target.ts';
import type { Text } from './text.ts';

export type Comparison = 'equals' | 'contains' | 'startsWith' | 'endsWith';

export type ElementState =
  | 'enabled'
  | 'checked'
  | 'selected'
  | 'focused'
  | 'expanded'
  | 'empty'
  | 'invalid'
  | 'readOnly'
  | 'required'
  | 'masked'
  | 'struckThrough';

export type SortOrder = 'ascending' | 'descending';

export type ValueComparison = Comparison | 'moreThan' | 'lessThan';

export interface Bound {
  comparison: 'exactly' | 'atLeast' | 'atMost';
  expected: Text;
}

/** What can be said of one row, card, control or part of a screen. */
export type Trait = { negated?: boolean } & (
  | {
      kind: 'value';
      /** "Price", "role". Without it, the thing's own words. */ name?: string;
      /** The "assigned" of "assigned to", where `name` is only that "to". */
      deed?: string;
      comparison: ValueComparison;
      expected: Text;
    }
  /** Of the things listed with it, it is the one that goes by these words. */
  | { kind: 'name'; expected: Text }
  | { kind: 'state'; state: ElementState }
  /** "Pending", "starred", "sold out": told by a word, a mark or a switch. */
  | { kind: 'quality'; words: Text }
  | { kind: 'part'; target: Target }
  /** It says this, though perhaps not in these very words. */
  | { kind: 'gist'; expected: Text }
);

/** From 1, negative from the end; or the one with the most or the least of something. */
export type Rank = number | { by: string; sign: 1 | -1 };

/** Which of the things that an app lists are meant: "the latest unread email from Ann". */
export interface Listing {
  /** With the plain words before it: "unread email". */
  noun: string;
  /** Names one of them, or the section that they are in. */
  label?: Text;
  traits: Trait[];
  rank?: Rank;
}

/** A stretch of a sentence. A verbatim one was quoted or is a variable, and is never read as grammar. */
export interface Phrase {
  text: Text;
  isVerbatim?: boolean;
  /** It stands for "it" or "its". */
  isTopic?: boolean;
}

export type Claim =
  | { kind: 'present'; target: Target }
  /** `trend`: it "went up to" the value, so it must not have come down to it. `was`: what it "changed from". */
  | { kind: 'value'; target: Target; comparison: ValueComparison; expected: Text; trend?: 1 | -1; was?: Text }
  | { kind: 'state'; target: Target; state: ElementState }
  /** `isRemainder`: "2 are left", which an app may keep its own count of. `isAvailable`: not sold out or full. */
  | ({
      kind: 'count';
      target: Target;
      isRemainder?: boolean;
      isAvailable?: boolean;
      /** "Is shown twice". */ isTimes?: boolean;
    } & Bound)
  /** So many of the listed things have these traits. With no `quantity`, the one thing that is meant has them. */
  | { kind: 'traits'; target: Target; listing?: Listing; quantity?: 'all' | Bound; traits: Trait[] }
  /** Two values on one screen. */
  | { kind: 'comparison'; target: Target; comparison: 'equals' | 'moreThan' | 'lessThan'; other: Target }
  /** No two of the listed things are the same. */
  | { kind: 'distinct'; target: Target }
  /** A text on the screen states it, though perhaps not in these very words. */
  | { kind: 'statement'; words: Text; phrases?: Phrase[] }
  | { kind: 'either'; options: Check[][] }
  | { kind: 'order'; targets: Target[]; /** The second is in the section that the first may head. */ isUnder?: boolean }
  /** A number has gone up or down with the last action. With the sign 0, a value is as it was. */
  | { kind: 'change'; target: Target; sign: 1 | 0 | -1; by?: Text }
  /** The rows of the main list. With no direction, either will do. */
  | { kind: 'sorted'; by: Text; direction?: SortOrder }
  /** There are such rows, and every one has this text. Only stored recordings still hold it. */
  | { kind: 'each'; target: Target; expected: Text }
  | { kind: 'url' | 'title'; comparison: Comparison; expected: Text }
  /** "The Orders screen appears". `isSetting`: it only says where an action is taken. */
  | { kind: 'screen'; name: Text; isSetting?: boolean }
  /** Also true of one that has come and gone since the last action. */
  | {
      kind: 'message';
      tone: 'error' | 'warning' | 'success' | 'any';
      expected?: Text;
      /** `expected` is what it is about, not its very words. */ isGist?: boolean;
      /** `expected` is whole sentences of it. */ isWhole?: boolean;
      /** Denied, it is also false of one that has gone again. */ isEver?: boolean;
    }
  /** "The account is verified": the screen says that it happened. `result` is a past participle, or "signed in" or "signed out". */
  | { kind: 'outcome'; subject: Text; result: Text; place?: string }
  | { kind: 'request'; url: Text; method?: string; status?: number | 'ok' | 'failed' };

/** One clause of a verification. */
export type Check = Claim & {
  negated?: boolean;
  /** Another reading of the same words, for a screen on which this one finds nothing to go by. */
  otherwise?: Check;
  /** The other reading is as likely, so the two must not disagree. */
  isAmbiguous?: boolean;
  /** Its own words, which the screen may bear out one by one where no reading settles it. */
  asWritten?: Phrase[];
  /** The whole sentence that it is a clause of, to be read again if a label on the screen turns out to be in it. */
  sentence?: Phrase[];
};
