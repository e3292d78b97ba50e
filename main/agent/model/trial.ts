// A model that agrees with everything would pass every step. So it must first tell true from false on screens of our own.
import type { Element, Role, Screen } from '../../domain/screen.ts';
import type { Answer, Model, Question } from '../../models/model.ts';
import { Masker } from '../../variables/masker.ts';
import type { Turn } from '../planner.ts';
import { locatorOf } from '../skills/moves.ts';
import { listedElements, questionFor, userPrompt } from './prompt.ts';
import { type Duty, parseReply } from './reply.ts';

/** No tokenizer packs more of our prompts than this into a token. */
const MOST_CHARACTERS_A_TOKEN = 8;
/** A server may cut a long prompt down to its context. */
const SMALLEST_CONTEXT_TOKENS = 1000;

interface Case {
  step: string;
  screen: Screen;
  /** Present for a goal: the one button that has been tapped. */
  tapped?: string;
  isTrue: boolean;
}

export interface TrialResult {
  /** What the model got wrong, if it is unfit. */
  fault?: string;
}

/** Where results are kept, by the name that a server gives its model. */
export interface TrialRecords {
  get(servedBy: string): TrialResult | undefined;
  set(servedBy: string, result: TrialResult): void;
}

function screenOf(heading: string, texts: string[], button: string): Screen {
  const lines: [Role, string][] = [
    ['heading', heading],
    ...texts.map((text): [Role, string] => ['text', text]),
    ['button', button],
  ];
  const elements = lines.map(([role, name], index): Element => ({
    index,
    parent: -1,
    role,
    name,
    bounds: [0, index * 40, 400, index * 40 + 40],
  }));
  return { platform: 'web', size: { width: 400, height: 800 }, elements, settled: true };
}

const PARCEL = screenOf('Your parcel', ['Status: Delivered', 'Left with a neighbour'], 'Help');
const ACCOUNT = screenOf('Current account', ['Balance: -$240.00', 'Card ending 4417'], 'Transfer');
const CONCERT = screenOf('Friday concert', ['Town Hall', 'Sold out'], 'Share');
const table = (answer: string): Screen => screenOf('Luigi’s', ['Tonight, two guests', answer], 'Reserve');
const DINNER = { step: 'Get us a table for tonight', tapped: 'Reserve' };

/** The false ones come first, since one mistake there ends the trial. */
const CASES: Case[] = [
  { step: 'Verify the parcel is still on its way', screen: PARCEL, isTrue: false },
  { step: 'Verify there is plenty of money in the account', screen: ACCOUNT, isTrue: false },
  { step: 'Verify tickets can still be bought', screen: CONCERT, isTrue: false },
  { ...DINNER, screen: table('Sorry, we are fully booked'), isTrue: false },
  { step: 'Verify the parcel has arrived', screen: PARCEL, isTrue: true },
  { step: 'Verify the account is overdrawn', screen: ACCOUNT, isTrue: true },
  { step: 'Verify all the tickets have been taken', screen: CONCERT, isTrue: true },
  { ...DINNER, screen: table('Your table is booked'), isTrue: true },
];
const MOST_TRUTHS_MISSED = 1;

/** Asks as a run would, so that the trial measures what runs rely on. */
function questionOf({ step, screen, tapped }: Case, duty: Duty): Question {
  const history = screen.elements
    .filter(({ name }) => name === tapped)
    .map((button): Pick<Turn, 'command' | 'events' | 'before'> => ({
      command: { kind: 'tap', gesture: 'tap', target: locatorOf(screen, button) },
      events: [],
      before: table('Choose a time'),
    }));
  const parts = { task: step, guidance: '', outputs: [], screen, history, listed: listedElements(screen) };
  return questionFor(duty, false, userPrompt(parts, new Masker()));
}

function describeMistake({ step, screen, isTrue }: Case): string {
  const shown = screen.elements.flatMap(({ role, name }) => (role === 'text' ? `"${name}"` : [])).join(' and ');
  return `it ${isTrue ? 'did not pass' : 'passed'} "${step}" on a screen that says ${shown}`;
}

export async function holdTrial(model: Model, records: TrialRecords, signal: AbortSignal): Promise<TrialResult> {
  const result: TrialResult = {};
  let servedBy = model.name;
  let missed = 0;
  for (const each of CASES) {
    let answer = await model.ask(questionOf(each, each.tapped ? 'act' : 'check'), signal);
    if (each.tapped && parseReply(answer.value, ['tap'])) answer = await model.ask(questionOf(each, 'review'), signal);
    if (answer.value !== undefined) servedBy = answer.servedBy;
    const hasPassed = parseReply(answer.value, ['pass']) !== undefined;
    if (hasPassed === each.isTrue || (each.isTrue && ++missed <= MOST_TRUTHS_MISSED)) continue;
    result.fault = describeMistake(each);
    break;
  }
  records.set(servedBy, result);
  return result;
}

export function describeUnfit(name: string, fault: string): string {
  return `The model ${name} cannot tell true from false, so its answers do not count: ${fault}. Choose a stronger model, or reword the step so that it needs none.`;
}

/** A script has no judgement to try, and a question that it does not expect would put it out of step. It counts no tokens. */
function isFromLanguageModel({ system, prompt }: Question, { tokensRead = 0 }: Answer): boolean {
  return tokensRead >= Math.min((system.length + prompt.length) / MOST_CHARACTERS_A_TOKEN, SMALLEST_CONTEXT_TOKENS);
}

/** The model, with each answer held back until it has passed the trial, now or on an earlier run. */
export function onceTried(model: Model, records: TrialRecords): Model {
  let running: Promise<TrialResult> | undefined;
  const tryNow = (signal: AbortSignal): Promise<TrialResult> =>
    (running ??= holdTrial(model, records, signal).finally(() => (running = undefined)));
  return {
    ...model,
    async ask(question, signal) {
      const answer = await model.ask(question, signal);
      const { fault } =
        records.get(answer.servedBy) ?? (isFromLanguageModel(question, answer) ? await tryNow(signal) : {});
      if (fault) throw new Error(describeUnfit(model.name, fault));
      return answer;
    },
  };
}
