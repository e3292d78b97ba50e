import type { Element, Role } from '../domain/screen.ts';
import type { Intent } from '../domain/target.ts';
import { isLinkInProse } from './articles.ts';
import { isInBar } from './bars.ts';
import { chipOf } from './chips.ts';
import { flatRowOf } from './flat-rows.ts';
import { isEntry, isInput, isToggle, isWording, type Layout } from './layout.ts';
import { rowOf } from './members.ts';
import { GRADE } from './names.ts';
import { partFor, titleIn } from './parts.ts';
import { sectionEnd } from './relations.ts';
import { isMenu, seriesOf, seriesWith } from './series.ts';
import { gapBetween, heightOf, onSameLine, widthOf } from './space.ts';

/** What a phrase is resolved for: a step's intent, or to be the area that another phrase is looked for in. */
export type Purpose = Intent | 'scope';

/** An element that a phrase may mean. */
export interface Match {
  /** What the step acts on or reads. */
  element: Element;
  /** The control or row that it stands for. A label and its wrapper have the same subject. */
  subject: Element;
  score: number;
}

export const COST = {
  /** A link called a button. */
  similarRole: 6,
  /** Plain text, when something is to be tapped. */
  inert: 18,
  /** A control with no state or value, when one is to be set. */
  unfit: 26,
  covered: 30,
};

const SWITCHING = /^(turn|switch|toggle|enable|disable|(de)?activate|use|allow|show|mark)\b/i;
const PROMPTING = /^(ask|tap|what|type)\b|^\S+ search$/i;

const PRESSABLE = new Set<Role>(['button', 'link', 'tab', 'menuitem', 'option', 'image', 'select']);

export const isLooking = (purpose: Purpose): purpose is 'read' | 'scope' => purpose === 'read' || purpose === 'scope';

const whole = (element: Element, score = 0): Match => ({ element, subject: element, score });

/** What an element whose label matches would be as a thing of these roles; undefined if it cannot be one. */
export function castAs(
  layout: Layout,
  labelled: Element,
  grade: number,
  roles: Role[] | undefined,
  purpose: Purpose,
): Match | undefined {
  const cast = roles ? asRole(layout, labelled, roles, purpose) : asItself(layout, labelled, purpose);
  const cost = cast && costFor(layout, cast.subject, purpose);
  if (!cast || cost === undefined) return undefined;
  // What is in no bar passes for a tab only by its whole name: the Workouts tab is not "Start workout".
  if (roles?.[0] === 'tab' && grade < GRADE.icon && !isInBar(layout, cast.subject)) return undefined;
  const isInPassing = grade === GRADE.contains || grade === GRADE.scattered;
  if (isInPassing && onlyMentions(layout, labelled, cast.subject, roles, purpose)) return undefined;
  // A plain field passes for a dropdown only by its whole name: the search box is no search language selector.
  const isPlainField = cast.subject.role === 'field' && cast.subject.expanded === undefined && !cast.subject.readOnly;
  if (roles?.[0] === 'select' && isPlainField && grade < GRADE.id && !isLooking(purpose)) return undefined;
  // A list's id names nothing to tap.
  if (purpose === 'tap' && !roles && labelled.role === 'list' && !labelled.name) return undefined;
  const element = isLooking(purpose) ? cast.element : knobOf(layout, cast.element);
  return { ...cast, element, score: grade + cast.score - cost - (labelled.covered ? COST.covered : 0) };
}

/** A button that stands in for an input must say so: Siri & Search is no search bar, and Original audio switches no sound. */
function onlyMentions(
  layout: Layout,
  { name }: Element,
  subject: Element,
  roles: Role[] | undefined,
  purpose: Purpose,
): boolean {
  if (isInput(subject)) return false;
  if (purpose === 'toggle') return !SWITCHING.test(name);
  return roles?.[0] === 'field' && layout.screen.platform !== 'web' && !PROMPTING.test(name);
}

/** SwiftUI makes a switch of the whole row, but only the switch inside it takes the tap. */
function knobOf(layout: Layout, element: Element): Element {
  if (element.role !== 'switch') return element;
  return layout.subtreeOf(element, 6).findLast(({ role }) => role === 'switch') ?? element;
}

function asItself(layout: Layout, labelled: Element, purpose: Purpose): Match {
  const owner = layout.ownerOf(labelled);
  // A heading is wider than the link that it holds.
  const inner = layout.elements[labelled.index + 1];
  if (
    !owner &&
    !isLooking(purpose) &&
    inner?.parent === labelled.index &&
    inner.role === 'link' &&
    inner.name === labelled.name
  )
    return whole(inner);
  if (!owner || (isLooking(purpose) && layout.labelsIn(owner) > 2)) return whole(labelled);
  // The icon at the end of a field takes its own taps.
  const isAtEnd = labelled.bounds[0] > owner.bounds[2] - 2 * heightOf(owner.bounds);
  if (owner.role === 'field' && purpose === 'tap' && labelled !== owner && isAtEnd)
    return { element: labelled, subject: owner, score: 0 };
  // A tap goes to the label, since the middle of a wide wrapper may hold another control.
  const isWhole = isInput(owner) || owner.disabled || (PRESSABLE.has(owner.role) && layout.labelsIn(owner) <= 2);
  return { element: isWhole ? owner : labelled, subject: owner, score: 0 };
}

function asRole(layout: Layout, labelled: Element, roles: Role[], purpose: Purpose): Match | undefined {
  const [role = 'group'] = roles;
  const own = asItself(layout, labelled, purpose);
  switch (role) {
    case 'row':
      return asRow(layout, labelled, own, purpose);
    case 'text':
    case 'heading':
      return asText(layout, labelled, role, purpose);
    case 'dialog':
    case 'alert': {
      const box = layout.closest(labelled, (above) => roles.includes(above.role));
      // An app's own banner is a card like any other.
      const isBanner = role === 'alert' && purpose === 'tap' && layout.ownerOf(labelled) !== undefined;
      return box ? whole(box) : isBanner ? { ...own, score: -COST.inert } : undefined;
    }
    case 'group':
    case 'form':
    case 'list':
    case 'navigation':
      return asArea(layout, labelled, role, own);
    default:
      return asControl(layout, labelled, roles, own, purpose);
  }
}

function asRow(layout: Layout, labelled: Element, own: Match, purpose: Purpose): Match | undefined {
  const row = rowOf(layout, labelled) ?? layout.ownerOf(labelled);
  if (isEntry(labelled) && !rowOf(layout, labelled)) return undefined;
  const box = !row && purpose === 'toggle' ? flatRowOf(layout, labelled)?.parts.find(isToggle) : undefined;
  if (box) return whole(box);
  // A picture that takes no taps, such as one in the status bar, is no tile.
  const isBare = labelled.role === 'image' && !layout.hidesControls && layout.screen.platform !== 'web';
  if (!row) return labelled.role === 'heading' || isBare ? undefined : { ...own, score: -COST.similarRole };
  const score = seriesWith(layout, row)?.isBar || isLinkInProse(layout, labelled) ? -COST.unfit : 0;
  const owner = layout.ownerOf(labelled);
  // The questions of a help page are buttons, in one card.
  const siblings = owner && seriesWith(layout, owner);
  const isItem = siblings?.isBar === false && siblings.members.length > 2;
  const isInnerRow = isItem && owner && layout.labelsIn(owner) > 1 && layout.contains(row, owner);
  if (isLooking(purpose) || purpose === 'scroll') return whole(isInnerRow ? owner : row, score);
  const isTap = purpose === 'tap' || purpose === 'choose';
  const isLine =
    owner !== undefined &&
    row.role !== 'row' &&
    (layout.screen.platform !== 'web' || widthOf(owner.bounds) === widthOf(row.bounds));
  // A row's number comes before its name.
  const isName = (part: Element): boolean => part !== row && part.name !== '' && !/^#?\d+$/.test(part.name);
  const isTitle = (): boolean =>
    !layout.ownerOf(row) && (!titleIn(layout, row) || layout.subtreeOf(row, 6).find(isName) === owner);
  if (owner && (isTap ? owner.role !== 'button' || owner === row || isLine || isItem || isTitle() : isInput(owner)))
    return { ...own, score };
  // In a card of many boxes, each has a line of its own, and the first is not the card's.
  const boxes = purpose === 'toggle' ? layout.subtreeOf(row).filter(isToggle) : [];
  if (boxes.some(({ bounds }) => !onSameLine(bounds, boxes[0]?.bounds ?? bounds))) {
    const [level, other] = boxes.filter(({ bounds }) => onSameLine(bounds, labelled.bounds));
    return level && !other ? whole(level, score) : undefined;
  }
  const part = partFor(layout, row, purpose);
  const cast = part && asItself(layout, part, purpose);
  return cast && { ...(isTap && !owner && !layout.ownerOf(cast.element) ? own : cast), score };
}

function asText(layout: Layout, labelled: Element, role: Role, purpose: Purpose): Match | undefined {
  const owner = layout.ownerOf(labelled);
  const subject = isLooking(purpose) ? labelled : (owner ?? labelled);
  if (labelled.role === role) return { element: labelled, subject, score: 0 };
  if (!isInput(labelled) && !isWording(labelled) && layout.labelsIn(labelled) !== 1) return undefined;
  // The Orders tab is on every screen, so it is no evidence of an Orders heading.
  const isControl = owner !== undefined && owner.role !== 'row' && owner.role !== 'group';
  const isTab = owner !== undefined && (isControl || seriesWith(layout, owner)?.isBar);
  if (role === 'heading' && (isInput(labelled) || (isTab && isLooking(purpose)))) return undefined;
  return { element: labelled, subject, score: -COST.similarRole };
}

/** A list, form or section is known by its own name, or by the title in or over it. */
function asArea(layout: Layout, labelled: Element, role: Role, own: Match): Match | undefined {
  if (labelled.role === role) return whole(labelled);
  const owner = layout.ownerOf(labelled);
  if (role === 'group') return owner && labelled.role !== 'heading' ? { ...own, score: -COST.inert } : own;
  if (owner) return undefined;
  const end = layout.endOf(labelled) > labelled.index + 1 ? layout.endOf(labelled) : sectionEnd(layout, labelled);
  const body = layout.elements.slice(labelled.index + 1, end);
  const around = role === 'list' ? undefined : layout.closest(labelled, (above) => above.role === role);
  const area = around ?? body.find((element) => element.role === role && (role !== 'list' || !isMenu(element)));
  if (area) return whole(area, -COST.similarRole);
  const hasRows = (): boolean =>
    seriesOf(layout).some(
      ({ isBar, members: [first] }) => !isBar && first && first.index > labelled.index && first.index < end,
    );
  return (role === 'form' ? body.some(isInput) : hasRows()) ? whole(labelled, -COST.inert) : undefined;
}

function asControl(layout: Layout, labelled: Element, roles: Role[], own: Match, purpose: Purpose): Match | undefined {
  const [role = 'button'] = roles;
  const owner = layout.ownerOf(labelled);
  const at = (cost: number): Match => (isLooking(purpose) && owner ? whole(owner, -cost) : { ...own, score: -cost });
  if (owner && roles.includes(owner.role)) return at(owner.role === role || role === 'image' ? 0 : COST.similarRole);
  if (roles.includes('button') && owner?.role === 'link' && layout.labelsIn(owner) === 0) return at(0);
  if (roles.includes(labelled.role)) return isLooking(purpose) ? whole(labelled) : own;

  if (role === 'checkbox' || role === 'switch' || role === 'radio') {
    if (owner && isToggle(owner)) return at(COST.similarRole);
    const isHandMade = owner && layout.inputsIn(owner) === 0 && owner.role !== 'link' && owner.role !== 'row';
    return isHandMade && !isLooking(purpose) ? at(COST.unfit) : undefined;
  }
  if (role === 'field') {
    if (owner && isEntry(owner)) return at(COST.similarRole);
    const field = purpose !== 'tap' ? undefined : fieldBeside(layout, owner ?? labelled);
    if (field) return whole(field, -COST.inert);
    const isWide = ({ bounds }: Element): boolean => widthOf(bounds) > layout.screen.size.width / 2;
    const outer =
      owner && !isWide(owner) && purpose === 'tap' ? layout.ownerOf(layout.parentOf(owner) ?? owner) : undefined;
    // The icons in a search bar do other things than it does.
    if (outer && isWide(outer) && !seriesWith(layout, outer) && /search/i.test(`${outer.name} ${outer.id}`))
      return whole(outer, -COST.unfit);
    // A search bar or a date field is often a button that opens the real one.
    const isOpener = owner
      ? !isToggle(owner) && owner.role !== 'tab' && !seriesWith(layout, owner)?.isBar
      : layout.hidesControls && labelled.role === 'text' && /^search\b/i.test(labelled.name);
    const isBar = owner !== undefined && isWide(owner);
    const isSearchBar = isBar && layout.screen.platform !== 'web' && /^search\b/i.test(labelled.name);
    return isOpener && (purpose === 'scope' ? isBar : purpose !== 'read' || isSearchBar)
      ? at(COST.unfit - Number(isBar) * COST.similarRole)
      : undefined;
  }
  if (!PRESSABLE.has(role)) return undefined;
  if (role === 'select' && (owner?.role === 'checkbox' || owner?.role === 'switch')) return undefined;
  if (owner?.role === 'field' && role !== 'select' && owner.inputType !== 'file')
    return labelled === owner ? undefined : whole(labelled, -COST.inert);
  if (owner || (role === 'button' && roles.includes('tab') && chipOf(layout, labelled))) return at(COST.similarRole);
  const icon = role === 'image' && !isLooking(purpose) ? iconBeside(layout, labelled) : undefined;
  if (icon) return whole(icon, -COST.similarRole);
  // A selected tab often takes no taps, and neither do the options of some hand-made menus.
  const mayTakeTaps =
    layout.hidesControls || role === 'option' || layout.closest(labelled, (above) => Boolean(above.selected));
  // React Native's touchables may not say so, but their test ids do.
  const wrapper = layout.parentOf(labelled);
  const isCalledButton =
    wrapper && layout.labelsIn(wrapper) <= 2 && /btn|button/i.test(`${wrapper.id} ${wrapper.name}`);
  if (role === 'button' && /[a-z_-](Btn|Button|btn|button)$/.test(labelled.name)) return own;
  const isPicture =
    role === 'image'
      ? !isWording(labelled)
      : labelled.role === 'image' && layout.screen.platform !== 'web' && !isLooking(purpose);
  return labelled.role !== 'heading' && (mayTakeTaps || isCalledButton || isPicture) ? at(COST.similarRole) : undefined;
}

/** The field that an icon, such as a magnifying glass, is drawn at an end of. */
function fieldBeside(layout: Layout, { index, bounds, role }: Element): Element | undefined {
  if ((role !== 'image' && role !== 'button') || widthOf(bounds) > 2 * heightOf(bounds)) return undefined;
  return layout.elements
    .slice(Math.max(0, index - 2), index + 4)
    .find(
      (field) =>
        field.role === 'field' &&
        onSameLine(field.bounds, bounds) &&
        gapBetween(field.bounds, bounds) < heightOf(bounds),
    );
}

/** The unlabelled icon that a text is the caption of. */
function iconBeside(layout: Layout, text: Element): Element | undefined {
  const icon = layout.elements[text.index - 1];
  if (text.role !== 'text' || !icon || (icon.role !== 'image' && icon.role !== 'button') || icon.name) return undefined;
  const isBeside =
    onSameLine(icon.bounds, text.bounds) && gapBetween(icon.bounds, text.bounds) < 2 * heightOf(icon.bounds);
  return isBeside && widthOf(icon.bounds) < 2 * heightOf(icon.bounds) ? icon : undefined;
}

/** How badly a thing suits what will be done with it; undefined if that cannot be done. */
function costFor(layout: Layout, subject: Element, purpose: Purpose): number | undefined {
  const isControl = layout.ownerOf(subject) === subject;
  switch (purpose) {
    case 'read':
      return 0;
    case 'scope': {
      const owner = layout.ownerOf(subject);
      return owner && owner.role !== 'row' && !isEntry(owner) && !owner.selected ? COST.unfit : 0;
    }
    case 'type':
      return subject.role === 'field' ? 0 : undefined;
    case 'toggle':
      if (isToggle(subject)) return 0;
      return isControl && layout.inputsIn(subject) === 0 && subject.role !== 'heading'
        ? COST.unfit + COST.inert
        : undefined;
    case 'set':
      if (isInput(subject)) return 0;
      return isControl ? COST.unfit : COST.unfit + COST.similarRole;
    case 'scroll':
      return subject.scrollable || subject.role === 'list' ? 0 : COST.similarRole;
    case 'tap':
    case 'choose':
      // A list often takes the taps for its rows.
      return isControl ? 0 : subject.role === 'row' && layout.screen.platform !== 'web' ? COST.similarRole : COST.inert;
  }
}
