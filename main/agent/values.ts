import { slugOf, type Variables } from '../domain/project.ts';
import {
  describeSlot,
  fill,
  type Filled,
  type Generator,
  isSlot,
  type Slot,
  slotsIn,
  type Text,
} from '../domain/text.ts';
import type { Masker } from '../variables/masker.ts';
import type { VariablePool } from '../variables/pool.ts';
import { findPrinted } from '../variables/printed.ts';
import { StepFailure } from './failure.ts';
import { GENERATORS } from './generators.ts';

export interface HookOutput {
  name: string;
  output: string;
  exports: Variables;
}

export type MessageSlot = Extract<Slot, { kind: 'message' }>;

export interface ValueSources {
  pool: VariablePool;
  masker: Masker;
  /** What the session's hooks have printed so far, oldest first. */
  outputs: readonly HookOutput[];
  awaitMessage(slot: MessageSlot): Promise<string>;
}

/** Gives each slot of one flow run its value. */
export class Values {
  readonly sources: ValueSources;
  /** The pool as it was before the first step. */
  readonly bound: Variables;
  /** Printed values that a policy replays as they were recorded, by `describeSlot`. */
  readonly stale = new Map<string, string>();
  /** What the current step spells out and has typed into password fields. */
  readonly typedPasswords: string[] = [];
  /** By the slot itself, so that a later "it" means the same value. */
  readonly #obtained = new WeakMap<Slot, string>();
  /** By kind within one command, so that a password and its confirmation agree. */
  readonly #generated = new Map<Generator, string>();

  readonly #lastGenerated = new Map<Generator, string>();

  constructor(sources: ValueSources) {
    this.sources = sources;
    this.bound = sources.pool.values();
  }

  beginCommand(): void {
    this.#generated.clear();
  }

  /** A password that came from a slot is a secret from now on. */
  notePassword(value: Text): void {
    if (value.parts.some(isSlot)) this.sources.masker.add(this.fill(value));
    else this.typedPasswords.push(this.fill(value));
  }

  /** Waits for the messages that `node` needs, so that `fill` does not have to. */
  async prepare(node: unknown): Promise<void> {
    for (const slot of slotsIn(node)) {
      if (slot.kind === 'message' && !this.#obtained.has(slot))
        this.#obtained.set(slot, await this.sources.awaitMessage(slot));
    }
  }

  fill<T>(node: T): Filled<T> {
    return fill(node, (slot) => this.valueOf(slot));
  }

  valueOf(slot: Slot): string {
    const value = this.peek(slot) ?? (slot.kind === 'generated' ? this.#generate(slot) : undefined);
    if (value !== undefined) return value;
    if (slot.kind !== 'printed') throw new StepFailure('error', `${describeSlot(slot)} has no value`);
    throw new StepFailure('error', {
      message: `No hook has printed one evident ${slot.wanted}`,
      advice: 'Export the value to /tmp/autosana.env, and fetch it with "Get the variable NAME".',
    });
  }

  /** The value that the slot has by now, if any. Nothing is generated or waited for. */
  peek(slot: Slot): string | undefined {
    switch (slot.kind) {
      case 'env':
        return Object.hasOwn(this.bound, slot.name) ? this.bound[slot.name] : undefined;
      case 'variable':
        return this.sources.pool.get(slot.name);
      case 'printed':
        return this.stale.get(describeSlot(slot)) ?? this.#printed(slot.wanted, slot.hook);
      case 'generated':
      case 'message':
        return this.#obtained.get(slot);
    }
  }

  #printed(wanted: string, hook: string | undefined): string | undefined {
    for (const { name, output } of this.sources.outputs.toReversed()) {
      const value = hook === undefined || slugOf(hook) === slugOf(name) ? findPrinted(wanted, output) : undefined;
      if (value !== undefined) return value;
    }
    return undefined;
  }

  #generate(slot: Extract<Slot, { kind: 'generated' }>): string {
    const { generator } = slot;
    const made = slot.isEarlier ? this.#lastGenerated : this.#generated;
    const value = made.get(generator) ?? GENERATORS[generator]();
    this.#lastGenerated.set(generator, value);
    this.#generated.set(generator, value);
    this.#obtained.set(slot, value);
    if (generator === 'password') this.sources.masker.add(value);
    return value;
  }
}
