export type Generator =
  | 'email'
  | 'name'
  | 'firstName'
  | 'lastName'
  | 'username'
  | 'password'
  | 'phone'
  | 'number'
  | 'word'
  | 'uuid';

/** A place in a step that is filled in while the step runs. */
export type Slot =
  /** `${env:KEY}`: bound once, before the flow's first step. */
  | { kind: 'env'; name: string }
  /** A saved or fetched name, read from the pool at that moment. */
  | { kind: 'variable'; name: string }
  /** `isEarlier`: the last of its kind that the flow has made up. */
  | { kind: 'generated'; generator: Generator; isEarlier?: boolean }
  /** "The code from the hook": `wanted` is "code". */
  | { kind: 'printed'; wanted: string; hook?: string }
  | { kind: 'message'; channel: 'email' | 'sms'; wanted: 'code' | 'link' };

export type TextPart = { kind: 'literal'; text: string } | Slot;

/** Text that keeps its origin. It is parsed before it is filled in, so a value is never read as an instruction. */
export interface Text {
  readonly parts: readonly TextPart[];
}

/** `T` with every `Text` in it replaced by its value. */
export type Filled<T> = T extends Text ? string : T extends object ? { [Key in keyof T]: Filled<T[Key]> } : T;

export function literal(text: string): Text {
  return { parts: [{ kind: 'literal', text }] };
}

function isText(value: unknown): value is Text {
  return typeof value === 'object' && value !== null && 'parts' in value;
}

export function isSlot(part: TextPart): part is Slot {
  return part.kind !== 'literal';
}

/** Copies `node`, replacing each `Text` at any depth. */
export function mapTexts(node: unknown, replace: (text: Text) => unknown): unknown {
  if (isText(node)) return replace(node);
  if (Array.isArray(node)) return node.map((item) => mapTexts(item, replace));
  if (typeof node !== 'object' || node === null) return node;
  return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, mapTexts(value, replace)]));
}

export function fill<T>(node: T, valueOf: (slot: Slot) => string): Filled<T> {
  const join = (text: Text): string => text.parts.map((part) => (isSlot(part) ? valueOf(part) : part.text)).join('');
  return mapTexts(node, join) as Filled<T>;
}

export function slotsIn(node: unknown): Slot[] {
  const slots: Slot[] = [];
  const visit = (value: unknown): void => {
    if (isText(value)) slots.push(...value.parts.filter(isSlot));
    else if (typeof value === 'object' && value !== null) Object.values(value).forEach(visit);
  };
  visit(node);
  return slots;
}

/** The keys that `${env:KEY}` names anywhere in `node`, each once. */
export function envKeysIn(node: unknown): string[] {
  return [...new Set(slotsIn(node).flatMap((slot) => (slot.kind === 'env' ? slot.name : [])))];
}

/** A slot in the words a user would write for it. Never its value. */
export function describeSlot(slot: Slot): string {
  switch (slot.kind) {
    case 'env':
      return `\${env:${slot.name}}`;
    case 'variable':
      return slot.name;
    case 'generated':
      return `a random ${slot.generator.replace('Name', ' name')}`;
    case 'printed':
      return `the ${slot.wanted} from the hook`;
    case 'message':
      return `the ${slot.wanted} from the ${slot.channel === 'sms' ? 'SMS' : 'email'}`;
  }
}
