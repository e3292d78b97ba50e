// Verbs that say little beyond "tap", and nouns that say little beyond "thing".
import { set } from '../vocabulary.ts';
import { wordingOf } from '../words.ts';

export interface LightVerbs {
  /** What a step may say. */
  said: Set<string>;
  /** What a label may begin with and do just that. */
  written: Set<string>;
  /** A control that only names the thing does it too. */
  isDoneByName: boolean;
}

const keysOf = (words: string): Set<string> => new Set(words.split(' ').flatMap((word) => wordingOf(word).keys));

const verbs = (said: string, written: string, isDoneByName = true): LightVerbs => ({
  said: keysOf(said),
  written: keysOf(written),
  isDoneByName,
});

export const SHOWING = verbs(
  'open show see view display browse explore check look go visit access read watch play list swap',
  'open show see view browse explore go jump',
);

export const CHANGING = verbs(
  'change set setup adjust configure manage swap',
  'change set setup adjust configure manage edit',
);

export const CHOOSING = verbs(
  'choose pick select use apply make mark set get give try want prefer swap',
  'choose pick select use make mark set',
);

/** Only with "a" do these make something: "Leave a note", but "Leave the group". */
export const MAKING = verbs('make write record start enter leave', 'add create new', false);

export const LIGHT_VERBS = [
  SHOWING,
  CHANGING,
  verbs('edit update', 'edit change', false),
  CHOOSING,
  verbs('start begin run launch take do perform', 'start begin run launch'),
  verbs('log track record', 'log track add new'),
  verbs('add create new attach insert compose', 'add create new', false),
  MAKING,
  verbs('close hide', 'close hide', false),
  verbs('share send', 'share send', false),
];

/** Before a noun, they only make a verb of it: "Add comment", "Make payment". */
export const DOING_VERBS = set('add make start run');

/** What is done by choosing how. Picking a card does not pay with it. */
export const CHOSEN_DEEDS = set('repeat sort filter group order remind notify tip rate search');

/** Before another verb, they leave it to that one to say what is done: "Start scanning", "Make it repeat". */
export const LEADING_VERBS = set('start begin try make mark go let');

/** Neither a step nor a label says anything with these. */
export const GRAMMAR_WORDS =
  set(`i im me we you our us it its them these those is am are be as for with from at by on in
  into about now instead own some want would have has do does what when who how which there or new existing current only someone another`);

/** Either may end a name with one of these, and mean no other thing. */
export const EMPTY_NOUNS =
  set(`option setting mode method info detail data page screen section view menu list type choice
  feature function service form content tool tracker session item entry figure result amount value category button app device one people thing`);
