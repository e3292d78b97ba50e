// The number on a tab or an icon, which is that control's own however near the next one is drawn.
import { areaOf, intersect } from '../../domain/geometry.ts';
import type { Element, Screen } from '../../domain/screen.ts';
import { ground } from '../ground.ts';
import { labelOf, type Layout, layoutOf } from '../layout.ts';
import { heightOf, widthOf } from '../space.ts';
import { plain } from '../words.ts';
import type { Holding } from './labelled-values.ts';

const BADGE =
  /^(?:the |an? )?(?:(?:badge(?: count| number)?|count|counter) (?:on|in|of|for) (?:the )?(.+?)(?: tab| icon)?|(.+?)(?: tab| icon)?(?:'s)? badge(?: count| number)?)$/;
const ON_TAB = /^(?:the )?(?:number on (?:the )?(.+) tab|(.+) tab count(?:er)?)$/;
const COUNT = /^(\d{1,3}\+?)(?: (?:new |unread )?(?:items?|notifications?|messages?))?$/;

function numberOn(layout: Layout, control: Element): Holding | undefined {
  return layout
    .subtreeOf(control)
    .flatMap((element) =>
      [...labelOf(element).split(', '), element.value ?? ''].flatMap((text) => {
        const [, value] = COUNT.exec(text) ?? [];
        return value ? { element, value } : [];
      }),
    )
    .at(-1);
}

/** "The Pro badge" may be a word on a row, which is not what the row is called. */
function nameOn(layout: Layout, control: Element): string | undefined {
  return layout
    .subtreeOf(control)
    .flatMap((part) => plain(labelOf(part)).split(', '))
    .find((text) => /\p{L}/u.test(text));
}

function controlCalled(layout: Layout, name: string): Element | undefined {
  const [control, other] = new Set(
    layout.elements
      .filter((label) => !label.covered && plain(labelOf(label)).split(', ').includes(name))
      .flatMap((label) => layout.ownerOf(label) ?? [])
      .filter((owner) => layout.labelsIn(owner) <= 5 && nameOn(layout, owner) === name),
  );
  return other ? undefined : control;
}

/** The number that is drawn on a corner of the one icon that goes by the name. */
export function numberOnIcon(layout: Layout, name: string): Holding | undefined {
  const found = ground(
    { kind: 'phrase', words: name, readings: [{ name, roles: ['image', 'button'] }] },
    layout.screen,
    'tap',
  );
  const icon = found.kind === 'found' ? (layout.ownerOf(found.element) ?? found.element) : undefined;
  if (!icon || icon.covered || widthOf(icon.bounds) > 2 * heightOf(icon.bounds)) return undefined;
  const element = layout.elements
    .slice(Math.max(0, icon.index - 2), layout.endOf(icon) + 2)
    .findLast((part) => COUNT.test(part.text ?? part.name) && areaOf(intersect(part.bounds, icon.bounds)) > 0);
  return element && { element, value: COUNT.exec(element.text ?? element.name)?.[1] ?? '' };
}

/** The badge that the words name, or `none`. Undefined unless badges are known to be inside such controls. */
export function badgeMeant(layout: Layout, words: string, before?: Screen): Holding | 'none' | undefined {
  const [, placed, name = placed] = BADGE.exec(plain(words)) ?? ON_TAB.exec(plain(words)) ?? [];
  const control = name === undefined ? undefined : controlCalled(layout, name);
  if (!control && name !== undefined && !/^an? /.test(words)) return numberOnIcon(layout, name);
  // "A New badge" is that word, wherever it stands.
  if (!control || (/^an? /.test(words) && placed === undefined && !/ (tab|icon)/.test(words))) return undefined;
  const peers = layout
    .childrenOf(layout.parentOf(control))
    .filter(({ role, clickable }) => role === control.role && clickable);
  const isKnown = (): boolean =>
    peers.some((peer) => nameOn(layout, peer) && numberOn(layout, peer)) ||
    (before !== undefined && typeof badgeMeant(layoutOf(before), words) === 'object');
  return numberOn(layout, control) ?? (isKnown() ? 'none' : undefined);
}
