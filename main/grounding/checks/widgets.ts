// Claims about a control whose value is in none of its texts: it is spread over parts, drawn, or written in a given form.
import { describeElement, type Element } from '../../domain/screen.ts';
import { isSameMoment } from '../dates.ts';
import { findAll } from '../ground.ts';
import { isEntry, isWording, labelOf, type Layout } from '../layout.ts';
import { starLinesOn } from '../lines.ts';
import { segmentsWith, valueOfSegments } from '../segments.ts';
import { plain } from '../words.ts';
import { numberOnIcon } from './badges.ts';
import { compare } from './compare.ts';
import { type CheckOf, decide, quoted, type Verdict, wordsOfTarget } from './verdict.ts';

/** How far after its caption, in document order, a control may begin. */
const REACH = 8;
const STARS = /^(\d(?:\.5)?)(?: ?(?:\/|out of|of) ?5)?(?: stars?)?$/i;
const EMPTY_STAR = /☆|outline|border|empty|star-o\b/i;

/** What follows a caption, up to other words. A control, or a text that has its own figure, speaks only for itself. */
function after(layout: Layout, caption: Element): Element[] {
  if (layout.ownerOf(caption) || /\d/.test(caption.name)) return layout.subtreeOf(caption, REACH);
  const following = layout.elements.slice(caption.index, caption.index + REACH);
  const end = following.findIndex(
    (element) => isWording(element) && !layout.ownerOf(element) && element.name !== caption.name,
  );
  return end < 0 ? following : following.slice(0, end);
}

function starsGiven(layout: Layout, near: Element[]): number | undefined {
  const stars = starLinesOn(layout.screen).find(([first]) => first && near.includes(first));
  if (stars?.length !== 5) return undefined;
  if (stars.every(({ role }) => role === 'radio')) return stars.findLastIndex(({ checked }) => checked) + 1;
  const given = stars.filter(({ name, text, clues }) => !EMPTY_STAR.test(`${name} ${text} ${clues}`)).length;
  // Where all look alike, all may be empty.
  return given % 5 > 0 && !stars.some(({ clues = '' }) => /half/i.test(clues)) ? given : undefined;
}

/** With a hint such as DD/MM/YYYY, the day cannot be taken for the month. */
function dateByHint({ hint = '', value = '' }: Element): string | undefined {
  const codes = hint
    .toLowerCase()
    .match(/^(dd|mm)\W(dd|mm)\W(yyyy)$/)
    ?.slice(1);
  const numbers = value.match(/^(\d\d?)\D(\d\d?)\D(\d{4})$/)?.slice(1);
  return codes && numbers && ['yyyy', 'mm', 'dd'].map((code) => numbers[codes.indexOf(code)]).join('-');
}

function momentIn(layout: Layout, input: Element, caption: Element): string | undefined {
  const segments = segmentsWith(layout, input);
  if (segments.length > 0) return valueOfSegments(segments);
  return !input.name || input.name === caption.name ? dateByHint(input) : undefined;
}

function judge(check: CheckOf<'value'>, layout: Layout, named: Element): Verdict | undefined {
  const { expected } = check;
  const near = after(layout, named);
  const says = (isTrue: boolean, value: string, element = named): Verdict =>
    decide(check, isTrue, `${quoted(wordsOfTarget(check.target))} is ${value}`, { element });

  const [, count] = STARS.exec(expected) ?? [];
  const stars = count && !near.some(isEntry) ? starsGiven(layout, near) : undefined;
  if (stars !== undefined) return says(stars === Number(count), `${stars} of 5 stars`);

  const input = isSameMoment(expected, expected) && !/^\d\d?[/.]/.test(expected) ? near.find(isEntry) : undefined;
  const moment = input && momentIn(layout, input, named);
  return moment ? says(isSameMoment(moment, expected), quoted(moment), input) : undefined;
}

export function checkWidgetValue(check: CheckOf<'value'>, layout: Layout): Verdict | undefined {
  if (check.comparison !== 'equals' && check.comparison !== 'contains') return undefined;
  if (layout.screen.platform !== 'web' || !/\d/.test(check.expected)) return undefined;
  const [, picture] = /^the (bell|.+(?= icon$))( icon)?$/.exec(wordsOfTarget(check.target)) ?? [];
  const badge = picture && /^\d+$/.test(check.expected) ? numberOnIcon(layout, picture) : undefined;
  if (badge)
    return decide(check, badge.value === check.expected, `Its badge reads ${quoted(badge.value)}`, {
      element: badge.element,
    });
  const named = findAll(check.target, layout.screen, 'read').filter(({ covered }) => !covered);
  const [first] = named;
  // A caption, its control and that control's frame may all bear the name, but one in each row is another matter.
  const isOne = first && named.every(({ index }) => index - first.index < 3 * REACH);
  const verdicts = isOne ? named.flatMap((element) => judge(check, layout, element) ?? []) : [];
  return verdicts.every(({ kind }) => kind === verdicts[0]?.kind) ? verdicts[0] : undefined;
}

/** "Design is selected in Skills", where Skills is a closed dropdown. */
export function checkChosenIn(check: CheckOf<'state'>, layout: Layout): Verdict | undefined {
  const { target, state } = check;
  const { name, relations: [relation, other] = [] } = (target.kind === 'phrase' && target.readings.at(-1)) || {};
  if (state !== 'selected' || !name || relation?.kind !== 'inside' || other) return undefined;
  const [dropdown, rival] = findAll(relation.anchor, layout.screen, 'set').filter(
    ({ role, expanded, covered }) =>
      !covered && !expanded && (role === 'select' || (role === 'field' && expanded === false)),
  );
  if (!dropdown || rival) return undefined;
  const { value = '' } = dropdown;
  const listed = dropdown.options?.includes(value) ? [] : value.split(', ');
  const choices = [value, ...listed, ...layout.subtreeOf(dropdown).slice(1).map(labelOf)];
  const isChosen = choices.some((choice) => compare(choice, 'equals', name));
  // "3 selected" and "Design +2" do not say which, and "London (UK)" may be London.
  if (!isChosen && (/\d/.test(value) || plain(value).includes(plain(name)))) return undefined;
  return decide(check, isChosen, `The ${describeElement(dropdown)} holds ${quoted(value)}`, { element: dropdown });
}
