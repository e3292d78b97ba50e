// The messages of a chat, which apps seldom mark as a list: they are what stands over the box for writing one.
import type { Element } from '../domain/screen.ts';
import { isTimestamp } from './dates.ts';
import { hasControlRole, isWording, labelOf, type Layout, once } from './layout.ts';
import { heightOf, inSameColumn, onSameLine, widthOf } from './space.ts';
import { plain, wordingOfCode } from './words.ts';

const PROMPT = /\b(message|reply|chat|ask|say something|imessage|composer?)\b/;
const SEND = /^(send( message)?|[➤➢➔↑])$/;
const BUBBLE = /(^|[^a-z])(bubble|message|msg)([ -](item|row|card|wrapper|container))?( \d+)?$/;
const ASIDE =
  /^(sent|delivered|read|seen|sending|edited|(\d+ )?(new|unread) messages?|load (more|earlier|older).*|no messages.*|start (a|the) conversation.*|say (hi|hello)\b.*)\W*$|\btyping\W*$|\b(joined|left) the (chat|room|group|conversation|channel)\b/;

/** A date, a time or a receipt, which is no message and no part of one's text. */
export function isAside(text: string): boolean {
  return text.split(/ [·•|] /).every((part) => {
    const untimed = plain(part).replace(/ (at )?\d\d?:\d\d.*/, '');
    return isTimestamp(part) || ASIDE.test(untimed) || /^[✓✔]+$/.test(untimed);
  });
}

function findComposer(layout: Layout): Element | undefined {
  const field = layout.elements.findLast(({ role, covered }) => role === 'field' && !covered);
  if (!field) return undefined;
  const said = wordingOfCode(`${field.name} ${field.hint ?? ''} ${field.id ?? ''}`).plain;
  const hasSend = layout.elements
    .slice(Math.max(0, field.index - 4), field.index + 8)
    .some((other) => layout.ownerOf(other) && SEND.test(plain(labelOf(other))));
  // A contact form has a Message field too, after its others.
  const isInForm = layout.elements
    .slice(Math.max(0, field.index - 4), field.index)
    .some(({ role }) => role === 'field');
  return !isInForm && !/\b(search|amount|email|code)\b/.test(said) && (hasSend || PROMPT.test(said))
    ? field
    : undefined;
}

function says(layout: Layout, element: Element): boolean {
  return layout
    .subtreeOf(element, 40)
    .some((part) => labelOf(part) && !hasControlRole(part) && part.role !== 'image' && !isAside(labelOf(part)));
}

/** The outermost of the elements that the developer calls a message. */
function codedIn(layout: Layout, elements: Element[]): Element[] {
  const isCoded = ({ id = '', clues = '' }: Element): boolean =>
    [id, ...clues.split(' ')].some(
      (code) => BUBBLE.test(wordingOfCode(code).plain) && !/error|empty|system/i.test(code),
    );
  const coded = new Set(elements.filter((element) => isCoded(element) && says(layout, element)));
  return [...coded].filter((element) => !layout.closest(layout.parentOf(element), (above) => coded.has(above)));
}

/** What comes before the composer on its own level or, if nothing does, on the next one out. */
function blocksBefore(layout: Layout, composer: Element): Element[] {
  for (let own: Element | undefined = composer; own; own = layout.parentOf(own)) {
    const { index } = own;
    const blocks = layout
      .childrenOf(layout.parentOf(own))
      .filter((block) => block.index < index && !block.covered && !onSameLine(block.bounds, composer.bounds))
      .filter((block) => !['navigation', 'heading', 'alert'].includes(block.role))
      .filter((block) => block.role === 'list' || block.scrollable || says(layout, block));
    if (blocks.length > 0) return blocks;
  }
  return [];
}

/** A bar with the other person's name and a way back. */
function isHeader(layout: Layout, block: Element): boolean {
  const parts = layout.subtreeOf(block, 20);
  const isLow = heightOf(block.bounds) < layout.screen.size.height / 8;
  const isBar = parts.some(
    (part) => part.role === 'heading' || (hasControlRole(part) && block.bounds[1] < heightOf(block.bounds) * 1.5),
  );
  return isLow && (isBar || /head|toolbar|title|bar\b/i.test(`${block.id} ${block.clues}`));
}

function bubblesAmong(layout: Layout, blocks: Element[]): Element[] {
  const [first] = blocks;
  const body = blocks.filter((block) => block !== first || block.role === 'list' || !isHeader(layout, block));
  const [only] = body;
  const holder =
    body.findLast((block) => block.role === 'list' || block.scrollable) ?? (body.length === 1 ? only : undefined);
  if (!holder) return body.filter((block) => says(layout, block));
  const children = layout.childrenOf(holder);
  // A bubble hugs its words, and what holds bubbles is as wide as the chat.
  const isBubble =
    holder.role !== 'list' &&
    !holder.scrollable &&
    (isWording(holder) ? children.length === 0 : widthOf(holder.bounds) < layout.screen.size.width / 3);
  return isBubble
    ? [holder]
    : bubblesAmong(
        layout,
        children.filter((child) => child.role !== 'heading' && says(layout, child)),
      );
}

/** The bubbles from the top down. Undefined if the screen is no chat. */
export const transcriptOf = once((layout: Layout): Element[] | undefined => {
  const composer = findComposer(layout);
  if (!composer) return undefined;
  const blocks = blocksBefore(layout, composer).filter(
    (block) => inSameColumn(block.bounds, (layout.parentOf(composer) ?? composer).bounds) || composer.parent < 0,
  );
  const coded = codedIn(
    layout,
    blocks.flatMap((block) => layout.subtreeOf(block)),
  );
  const placed = bubblesAmong(layout, blocks);
  // An app may name the bubbles of one side only.
  const bubbles = coded.length >= placed.length ? coded : placed;
  return bubbles.toSorted((a, b) => a.bounds[1] - b.bounds[1]);
});
