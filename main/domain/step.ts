import type { DeviceAction } from './action.ts';
import type { Check, SortOrder } from './check.ts';
import type { Direction } from './geometry.ts';
import type { Target } from './target.ts';
import type { Text } from './text.ts';

/** A value with no field goes where its kind belongs ("with a random email"). */
export interface FormEntry {
  field?: Target;
  value: Text;
}

/** An everyday goal that a skill works out from the screen. */
export type Goal =
  /** `isUnsent`: the form is only filled in. */
  | { kind: 'logIn'; user?: Text; password?: Text; isUnsent?: boolean }
  | { kind: 'logOut'; ifSignedIn?: boolean; isFollowedUp?: boolean }
  /** `among` is what is searched: "contacts". */
  | { kind: 'search'; query: Text; among?: Text }
  /** `isOnward`: "Continue to…", which the page's own Continue button may do. */
  | {
      kind: 'navigate';
      place: Target;
      isOnward?: boolean;
      /** The step says to go back, so the app's own way back is tried before a guess. */
      isBack?: boolean;
      /** Gherkin's Given only says where the scenario starts. */
      isGiven?: boolean;
      /** It is on this screen or in one of its menus, so no other screen is searched for it. */
      isAtHand?: boolean;
      /** The next step signs in, or expects to be asked to. */
      mayAskToSignIn?: boolean;
    }
  /** `Add "Wireless Mouse" to the cart`, `Add a todo "Milk"`: `container` is "cart" or "todo". */
  | {
      kind: 'add';
      item: Text;
      container?: Text;
      /** A product's size or colour. */
      options?: Text[];
      /** The several products that `item` may be a list of. */
      parts?: Text[];
      /** The other fields of a new entry. */
      entries?: FormEntry[];
      /** The column or section that a new entry is to go under. */
      section?: Text;
      /** What later steps see to, or go on from: finding the product in the cart, or the screen as the tap leaves it. */
      leaves?: 'proof' | 'screen';
    }
  /** "Start a new chat": a new one with no name. `isFollowedUp`: the next step fills something in. */
  | { kind: 'begin'; noun: Text; isFollowedUp?: boolean }
  /** A product that is named by its place: "the first product". */
  | { kind: 'addListed'; row: Target; container: Text }
  /** The product whose page is open. */
  | { kind: 'addShown'; item?: Text; container: Text; leaves?: 'screen' }
  /** With no item, all that the container holds. `isFollowedUp`: later steps deal with the app's question or refusal. */
  | { kind: 'remove'; item?: Text; container?: Text; noun?: Text; isFollowedUp?: boolean }
  | { kind: 'rename'; item: Text; to: Text; noun?: Text }
  /** "Change Bob's email to…": `field` is "email", and `target` the whole of "Bob's email". With no item, it is the page's own. */
  | { kind: 'edit'; item?: Text; field: Target; target: Target; to: Text }
  /** Brings a number to `amount` or, with `by`, that much up or down. */
  | { kind: 'adjust'; target: Target; amount: Text; by?: 1 | -1 }
  /** `choice` is the whole order as written, which a Sort control may offer. */
  | { kind: 'sort'; choice: Text; by: Text; direction?: SortOrder }
  | { kind: 'signUp'; entries: FormEntry[] }
  /** `leaves` is what later steps see to: its checkboxes, or all that the step does not name. */
  | {
      kind: 'fillForm';
      entries: FormEntry[];
      submit: boolean;
      part?: 'address' | 'payment';
      leaves?: 'boxes' | 'rest';
      /** An input that is to stay empty. */
      omitted?: Target;
    }
  /** `ifCodeUnsent`: only where a code has been typed, and the app is waiting for its button. */
  | { kind: 'submit'; ifCodeUnsent?: boolean }
  /** What "Edit Bob and set his phone to 1" takes for granted. */
  | { kind: 'save' }
  /** "Complete checkout": `process` is "checkout". `onlyBegins`: later steps fill in its pages. `isUnderWay`: said with "finish". */
  | { kind: 'complete'; process: Text; entries?: FormEntry[]; onlyBegins?: boolean; isUnderWay?: boolean };

export type Gesture = 'tap' | 'doubleTap' | 'longPress' | 'hover' | 'rightClick';

/** One thing to do. Taught steps, skills, the model and recordings all come down to these. */
export type Command =
  | {
      kind: 'tap';
      target: Target;
      gesture: Gesture;
      /** How long a long press lasts, where the step says. */
      holdMs?: number;
      /** A target that is already open, or already closed, is left alone. */
      expands?: boolean;
      /** "Tap Sound to turn it off": a box or a switch that is already so is left alone. */
      turns?: boolean;
      /** An open dialog's yes, or its no, will do for the target, whatever it is called. */
      answers?: boolean;
      /** The words of a step that names no control ("Export the logs"). A model takes them if no control fits. */
      deed?: Text;
      /** The step's verb, where that is all that names the control: "Publish it". Opening a menu is then not enough. */
      verb?: string;
      /** What the flow goes on to do, in words, which shows whether it sees to a menu or a question itself. */
      sequel?: { words: string; mayAnswer: boolean };
      /** "Create an invoice", with no later step to fill it in: the tap must do the whole of it. */
      mustFinish?: boolean;
      /** "Choose the VW Golf": a title that takes no taps stands for the control in its row that chooses it. */
      chooses?: boolean;
    }
  /** On nothing, to close what is open or to leave a field. */
  | { kind: 'tapOutside' }
  /** With no target: the focused field, or the only one. */
  | { kind: 'type'; value: Text; target?: Target; append?: boolean }
  | { kind: 'clear'; target?: Target }
  /** `key` is a DOM key name, after any modifiers: `Enter`, `Control+a`. */
  | { kind: 'press'; key: string; target?: Target }
  /** With no `to`: flip it. `isMeant`: the step says what that means ("Disable Ann"), which marking her row does not do. */
  | { kind: 'toggle'; target: Target; to?: boolean; isMeant?: boolean }
  /** Gives a dropdown, picker, slider, date field, radio group or text field a value. */
  | {
      kind: 'set';
      target: Target;
      value: Text;
      /** Written with no verb, so it is taken as a claim unless the target is an empty field or dropdown. */
      onlyFills?: boolean;
      /** The choices that the value lists, unless it is one itself, as "Trinidad and Tobago" is. */
      members?: Text[];
      /** The two values of "from A to B", which is a span unless the control holds A alone. */
      ends?: [Text, Text];
    }
  /** `direction` is where the hidden content is. */
  | { kind: 'scroll'; direction: Direction; within?: Target; toEnd?: boolean }
  /** `swipe` is the finger's way, if the step speaks of one: a carousel answers to nothing else. */
  | { kind: 'scrollTo'; target: Target; direction?: Direction; within?: Target; swipe?: Direction }
  /** `direction` is where the finger goes. */
  | { kind: 'swipe'; direction: Direction; target?: Target }
  /** With `side`, the target is to end up next to `onto` in their list. */
  | { kind: 'drag'; target: Target; onto: Target; side?: 'before' | 'after' }
  | { kind: 'upload'; file: Text; target?: Target }
  /** A URL, a path of the app or a deep link. */
  | { kind: 'open'; url: Text }
  /** A dialog or a permission prompt. */
  | { kind: 'answer'; accept: boolean }
  /** `mayTap`: the step does not say how to refresh, so a phone app's own button will do. */
  | { kind: 'device'; action: DeviceAction; mayTap?: boolean }
  /** With no duration: until the screen has settled. */
  | { kind: 'wait'; ms?: number }
  | { kind: 'check'; checks: Check[]; timeoutMs?: number }
  | { kind: 'setVariable'; name: string; from: { target: Target } | { value: Text } | { location: true } }
  | { kind: 'getVariable'; name: string }
  | { kind: 'hook'; name: string }
  | { kind: 'if'; conditions: Check[]; whenTrue: Command[]; whenFalse: Command[] }
  | { kind: 'until'; commands: Command[]; conditions: Check[] }
  | {
      kind: 'goal';
      goal: Goal;
      /** What the next step taps. If that is the goal's own last button, the goal leaves it. */
      nextTap?: Target;
      /** The next step expects the app to turn it down. */
      mayBeRefused?: boolean;
    }
  /** A taught phrase, with its arguments already put into its steps. */
  | { kind: 'taught'; phrase: string; commands: Command[] }
  /** Words that the grammar has no reading for. Only a model can carry them out. */
  | {
      kind: 'unknown';
      words: Text;
      isCheck: boolean;
      reason: string;
      /** Those that were in quotes. */ quoted?: string[];
    };

export type CommandOf<Kind extends Command['kind']> = Extract<Command, { kind: Kind }>;

/** Another way to read a clause. It is taken only if the screen has what it `needs` for each command; a mere `target` only for the first. */
export interface Guess {
  commands: Command[];
  needs: Need;
}

export type Need =
  /** Whatever the words name. */
  | 'target'
  /** Something with just those words on it. */
  | 'label'
  /** A button with just those words on it, that is in no row of a list. */
  | 'deed'
  /** Such a button, on a screen that speaks of terms. */
  | 'consent'
  /** A control, or a menu that may hold it. */
  | 'control'
  /** A control on the screen that says what the whole clause says. */
  | 'sense'
  /** Something that only shows more when it is tapped. */
  | 'place'
  /** A tab, a chip, a radio button or an option. */
  | 'choice'
  /** A control with a closed set of values, or a field for the number that is given. */
  | 'setting'
  | 'field'
  /** A field with text in it that has the focus, or is in a dialog. */
  | 'editor'
  | 'switch'
  /** Any that does more than mark its row. */
  | 'box'
  /** A box that adds something to an order or a form. */
  | 'extra'
  | 'stepper'
  /** An open dialog. */
  | 'question'
  /** A field that has the focus, and some text that is no search. */
  | 'focus'
  /** An open menu, drawer or dropdown. */
  | 'layer';

/** What stands for a command and those after it up to `last`. */
export interface Mended {
  commands: Command[];
  last: Command;
}

/** Reads a step's words again, with the help of the labels on the screen. */
export interface Rereader {
  /** Reads the sentence of `command` again if it was cut through a label: "Review and pay". Undefined if no label could matter. */
  mending(command: Command): ((labels: readonly string[]) => Mended | undefined) | undefined;
  /** What the clause of `command` may mean if it finds nothing as it was read, the likeliest first. */
  guesses(command: Command, labels: readonly string[]): Guess[];
}

/** One list item, line or sentence of a flow: the unit that passes or fails. */
export interface Step {
  /** As written, without its list marker. */
  text: string;
  /** Where it starts in the flow's instructions, from 1. */
  line: number;
  commands: Command[];
  reread?: Rereader;
}

/** The commands, and all that are nested in them. */
export function flattenCommands(commands: readonly Command[]): Command[] {
  return commands.flatMap((command) => {
    if (command.kind === 'if') return [command, ...flattenCommands([...command.whenTrue, ...command.whenFalse])];
    if ('commands' in command) return [command, ...flattenCommands(command.commands)];
    return [command];
  });
}

export function isUnderstood(step: Step): boolean {
  return flattenCommands(step.commands).every((command) => command.kind !== 'unknown');
}

/** Whether it asks for a verdict, as opposed to an action. */
export function isJudgement(command: Command): boolean {
  return command.kind === 'check' || (command.kind === 'unknown' && command.isCheck);
}
