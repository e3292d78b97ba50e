import type { Role } from './screen.ts';
import type { Text } from './text.ts';

export type Region = 'top' | 'bottom' | 'left' | 'right' | 'center';

export interface Relation {
  /** `row`: in the same row or card as the anchor. `inside`: within it, or within the section that it names. */
  kind: 'near' | 'row' | 'inside' | 'above' | 'below' | 'leftOf' | 'rightOf' | 'before' | 'after';
  anchor: Target;
}

/** What is known by its form or its place rather than by a label: "the price", "the submit button". */
export type Part = 'title' | 'name' | 'price' | 'number' | 'email' | 'phone' | 'badge' | 'submit';

export type State = 'checked' | 'unchecked' | 'selected' | 'enabled';

/** What an ordinal counts by, where it is not the order on the screen. */
export type Order = 'newest' | 'cheapest' | 'bestRated';

/** One way to read a noun phrase. */
export interface Reading {
  name?: Text;
  /** The name was quoted, so no synonym or near match will do. */
  exact?: boolean;
  /** The name is what a row is called, not something that it mentions. */
  isTitle?: boolean;
  /** The label must begin with the name. */
  isStart?: boolean;
  /** The step may have named another row, so no control that acts on a row will do. */
  isUnlisted?: boolean;
  /** The name may also be a row's, so no link, and nothing in a list, will do. */
  isLoneButton?: boolean;
  /** The name is a whole command, which a control may say in quite other words. */
  isClause?: boolean;
  /** The roles that the phrase's noun allows. */
  roles?: Role[];
  /** What sort of thing the app lists, in the step's words: "product", "cart item". */
  noun?: string;
  part?: Part;
  state?: State;
  /** From 1; negative counts from the end. */
  ordinal?: number;
  order?: Order;
  regions?: Region[];
  relations?: Relation[];
}

/** What a step's words point at. "First name" and "Sign in to continue" may be labels or descriptions: the screen decides. */
export interface PhraseTarget {
  kind: 'phrase';
  /** The phrase as written, for messages. */
  words: Text;
  /** The most literal first. */
  readings: Reading[];
}

/** An element by its meaning, so that it can be found again on a later screen. Holds no coordinates. */
export interface Locator {
  kind: 'locator';
  role: Role;
  name: Text;
  id?: string;
  /** The words of its row or label that tell it from its twins. */
  context?: Text;
  /** Its place among twins that nothing else tells apart, and how many there were. */
  position?: { nth: number; of: number };
}

export type Target = PhraseTarget | Locator;

/** What a step means to do with its target. It decides between equally named elements. */
export type Intent = 'tap' | 'type' | 'toggle' | 'choose' | 'set' | 'scroll' | 'read';
