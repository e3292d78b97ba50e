// Whether a thing is "pending", "starred" or "sold out": by a word on it, a switch in it, or the developer's class.
import { describeElement, type Element } from '../../../domain/screen.ts';
import {
  DONE,
  IN_USE,
  OPPOSITE_QUALITIES,
  SAME_QUALITY,
  STATUSES,
  TO_DO,
} from '../../../language/grammar/claims/qualities.ts';
import { isEntry, isToggle, labelOf, type Layout, once } from '../../layout.ts';
import { mentions } from '../../members.ts';
import { titleIn } from '../../parts.ts';
import { plain, wordingOf, wordingOfCode } from '../../words.ts';
import { indexOfPhrase } from '../compare.ts';
import { stateOf } from '../element-states.ts';
import { bubblesOn, findPassages } from '../passages.ts';
import { headingsOf } from '../screens.ts';
import { areSentences } from '../sentences.ts';
import { quoted } from '../verdict.ts';
import { contentsOf, type Finding, ownFactsOf, type Thing } from './thing.ts';

const sameAs = (words: string): string[] => SAME_QUALITY.find((group) => group.includes(words)) ?? [words];

function oppositesOf(words: string): string[] {
  const paired = OPPOSITE_QUALITIES.flatMap(([a, b]) => (a.includes(words) ? b : b.includes(words) ? a : []));
  const [, positive] = /^(?:un|in(?=active|complete|valid))(\p{L}{4,})$/u.exec(words) ?? [];
  const denied = sameAs(words).flatMap((word) => [`un${word}`, `in${word}`, `not ${word}`]);
  return [...paired, ...(positive ? sameAs(positive) : denied)];
}

/** "Starred", "starring" and "star" have one root. */
function rootOf(word: string): string {
  const [key = word] = wordingOf(word.replace(/^(favou?rite)d$/, '$1')).keys;
  return key.replace(/(?<=.{3})(ed|ing|e)$/, '').replace(/(.)\1$/, '$1');
}

const codesOf = ({ clues = '' }: Element): string[] =>
  clues.split(' ').map((code) =>
    wordingOfCode(code)
      .words.join(' ')
      .replace(/^(is|status|state|\w+(?= (un)?read$)) /, ''),
  );

/** A word on the thing, unless it is in its title or on a button that would make it so. */
function findWord(layout: Layout, thing: Thing, words: string[]): string | undefined {
  const title = titleIn(layout, thing.element);
  return ownFactsOf(layout, thing).find(({ element, text }) => {
    const fact = plain(text).replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N})]+$/gu, '');
    const control = layout.ownerOf(element);
    if (control && isToggle(control) && control !== thing.element && !control.checked) return false;
    const isOffer = control?.role === 'button' && control !== thing.element && !control.disabled;
    return words.some((word) => {
      if (isOffer) return fact === word && /(ed|ing)$| /.test(word);
      if (fact === word || fact.endsWith(`: ${word}`)) return true;
      // A badge may be run together with the title, or a date: "Pay rent Overdue".
      if (
        (element === title || /\d$/.test(fact.slice(0, -word.length - 1))) &&
        STATUSES.has(word) &&
        fact.endsWith(` ${word}`)
      )
        return /^\p{Lu}/u.test(text.slice(-word.length));
      const at = element === title || word.length < 4 ? -1 : indexOfPhrase(fact, word);
      // "Shipped on May 3" and "Payment pending", but not "Free shipping" or "last active 2m ago".
      const [before, after] = [fact.slice(0, at), fact.slice(at + word.length)];
      return (
        at >= 0 &&
        /^(\S+ ){0,2}$/.test(before) &&
        !/\b(last|be|get|if|when|once|until|as|partially|partly|almost) $/.test(before) &&
        !(after.endsWith(' ago') && /^(active|online)$/.test(word)) &&
        !/(^| )0 $/.test(before) &&
        /^($| (on|at|by|in|since|until|for|\d)| ?[(:,-])/.test(after) &&
        !(title && areSentences(title, element))
      );
    });
  })?.text;
}

/** The Star button of a row that is "starred": pressed, or turned into Unstar. */
function bySwitch(layout: Layout, { parts }: Thing, words: string): Finding | undefined {
  const root = rootOf(words);
  for (const control of parts.filter((part) => layout.ownerOf(part) === part && !isEntry(part))) {
    const said = wordingOf(labelOf(control) || control.hint || '').words;
    const isUndoing =
      said[0] === 'remove' || rootOf(said[0]?.replace(/^un(?=...)/, '') ?? '') !== rootOf(said[0] ?? '');
    const evidence = `has the ${describeElement(control)}`;
    if (said[0] === 'mark' && [words, ...oppositesOf(words)].includes(said.at(-1) ?? ''))
      return { has: said.at(-1) !== words, evidence };
    if (!said.slice(0, 3).some((word) => rootOf(word.replace(/^un(?=...)/, '')) === root)) continue;
    if (isUndoing) return { has: true, evidence };
    const isOn = control.checked ?? (control.selected || undefined) ?? (said[0] === 'add' ? false : undefined);
    if (isOn !== undefined) return { has: isOn, evidence: `${evidence}, which is ${isOn ? 'on' : 'off'}` };
  }
  return undefined;
}

/** A task is done when it is ticked; a tab is active when it is selected; a song plays while it can be paused. */
function byState(layout: Layout, { element, parts }: Thing, words: string): Finding | undefined {
  const told = (has: boolean | undefined, yes: string, no: string, isOpposite = false): Finding | undefined =>
    has === undefined ? undefined : { has: has !== isOpposite, evidence: `is ${has ? yes : no}` };
  if (words === 'open' && element.role === 'heading' && headingsOf(layout)[0] === element)
    return { has: true, evidence: 'heads the screen' };
  if (words === 'playing' || words === 'paused') {
    const buttons = new Set(
      parts.map((part) => /^(play|pause|resume)\b/.exec(plain(labelOf(part)))?.[1]).filter(Boolean),
    );
    return told(
      buttons.size === 0 ? undefined : buttons.has('pause'),
      'offering Pause',
      'offering Play',
      words === 'paused',
    );
  }
  if (
    words === 'unread' &&
    parts.length > 2 &&
    parts.some((part) => /^[1-9]\d?$/.test(labelOf(part))) &&
    !parts.some((part) => /\p{Sc}/u.test(labelOf(part)))
  )
    return { has: true, evidence: 'has a badge' };
  if (/^(un)?available$/.test(words) && layout.ownerOf(element) === element && parts.length <= 2)
    return told(!element.disabled, 'enabled', 'disabled', words === 'unavailable');
  const [toggle, other] = parts.filter(({ role }) => role === 'switch');
  if (toggle && !other && /^(in|de)?activ(e|ated)$/.test(words))
    return told(stateOf(layout, toggle, 'checked'), 'on', 'off', !words.startsWith('activ'));
  const control = parts.length <= 3 ? (parts.find(isToggle) ?? layout.ownerOf(element)) : undefined;
  if ((IN_USE.includes(words) || words === 'inactive') && control && element.role !== 'row') {
    const isChoice = stateOf(layout, control, 'selected') !== undefined;
    const state = isChoice ? 'selected' : control.role === 'field' ? 'focused' : 'enabled';
    if (isChoice || (words.endsWith('active') && ['button', 'field'].includes(control.role)))
      return told(stateOf(layout, control, state), state, `not ${state}`, words === 'inactive');
  }
  if (!DONE.includes(words) && !TO_DO.includes(words)) return undefined;
  // The boxes of a table select its rows.
  const isTable = element.role === 'row' && layout.childrenOf(element).length > 4;
  const box = isTable ? undefined : parts.find(({ role }) => role === 'checkbox');
  // A task is active until it is ticked, and a setting once it is.
  if (
    words === 'active' &&
    box &&
    !['task', 'todo', 'completed', 'done', 'left'].some((noun) => mentions(layout, noun))
  )
    return undefined;
  const isDone = parts.some(({ struckThrough }) => struckThrough) || box?.checked;
  return told(isDone, 'ticked', 'not ticked', TO_DO.includes(words));
}

/** One's own messages are on the right. */
function bySide(layout: Layout, { element, parts }: Thing, words: string): Finding | undefined {
  const isOwn = /^(sent|outgoing)$/.test(words);
  const bubble = (isOwn || /^(received|incoming)$/.test(words)) && bubblesOn(layout)?.includes(element);
  const [left, , right] = layout.parentOf(element)?.bounds ?? [0, 0, layout.screen.size.width];
  const leaning = parts
    .filter(({ bounds }) => Math.min(bounds[0] - left, right - bounds[2]) < (right - left) / 5)
    .map(({ bounds }) => bounds[0] - left - (right - bounds[2]))
    .find((lean) => Math.abs(lean) > (right - left) / 10);
  return bubble && leaning
    ? { has: leaning > 0 === isOwn, evidence: `is on the ${leaning > 0 ? 'right' : 'left'}` }
    : undefined;
}

/** What the thing itself shows. */
function shownBy(layout: Layout, thing: Thing, words: string): Finding | undefined {
  const side = bySide(layout, thing, words);
  if (side) return side;
  const [same, opposites] = [sameAs(words), oppositesOf(words)];
  const [word, opposite] = [findWord(layout, thing, same), findWord(layout, thing, opposites)];
  if (word && opposite && word !== opposite) return { has: undefined, evidence: contentsOf(thing) };
  if (word || opposite) return { has: !opposite, evidence: `reads ${quoted(opposite ?? word ?? '')}` };
  const isOtherStatus = (STATUSES.has(words) || TO_DO.includes(words)) && findWord(layout, thing, [...STATUSES]);
  if (isOtherStatus && !TO_DO.includes(words)) return { has: false, evidence: contentsOf(thing) };
  const [, positive] = /^un(\p{L}+ed)$/u.exec(words) ?? [];
  const switched = bySwitch(layout, thing, positive ?? words);
  if (switched) return { ...switched, has: switched.has !== Boolean(positive) };
  const stated = isOtherStatus && words === 'active' ? undefined : byState(layout, thing, words);
  if (stated) return stated;
  const icon = thing.parts.find(
    (part) =>
      layout.ownerOf(part)?.role !== 'button' &&
      /^(star|heart|pin|lock|flag)$/i.test(part.name) &&
      (rootOf(part.name) === rootOf(words) ||
        (/^(star|heart)$/i.test(part.name) && sameAs(words).includes('favorite'))),
  );
  if (icon) return { has: true, evidence: `has the icon ${quoted(icon.name)}` };
  const marks = [thing.element, ...thing.parts.filter((part) => !labelOf(part) && !layout.ownerOf(part)?.clickable)];
  // On a row, "active" is the developer's word for selected.
  const code = marks.flatMap(codesOf).find((each) => each !== 'active' && [...same, ...opposites].includes(each));
  return code === undefined ? undefined : { has: same.includes(code), evidence: `is marked ${quoted(code)}` };
}

/** Each of a long list asks the same of the others. */
const findingsAmong = once<Thing[], Map<string, Set<boolean | undefined>>>(() => new Map());

/** `peers` are the things listed with it: a mark that one of them has, the others would have too. */
export function findQuality(layout: Layout, thing: Thing, quality: string, peers: () => Thing[]): Finding {
  const words = plain(quality);
  const own = shownBy(layout, thing, words);
  if (own) return own;
  const all = peers();
  const known = findingsAmong(all);
  const others = known.get(words) ?? new Set(all.map((peer) => shownBy(layout, peer, words)?.has));
  known.set(words, others);
  // Where only the unread or the sold out are marked, the rest are read, or in stock.
  const isDefault = /^(read|in stock|available|un\p{L}+ed)$/u.test(words) && others.has(false) && !others.has(true);
  // "Low stock" is neither the mark nor the lack of one.
  const noun = words.split(' ').at(-1) ?? '';
  if (isDefault && noun !== words && findPassages(layout, thing.parts, noun).length > 0)
    return { has: undefined, evidence: contentsOf(thing) };
  const isWritten = STATUSES.has(words) || quality !== words || others.has(true);
  return { has: isDefault || (isWritten ? false : undefined), evidence: contentsOf(thing) };
}
