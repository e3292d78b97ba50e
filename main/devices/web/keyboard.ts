// Real key input.
import { UserError } from '../../domain/errors.ts';
import { reasonOf } from './faults.ts';
import type { Tab } from './tab.ts';

/** A longer text is pasted, but for its last character. */
const MOST_KEYS = 200;
const SHIFT = 8;

const segmenter = new Intl.Segmenter();

export function charactersOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** `key` is a DOM key name, after any modifiers. */
export async function press(tab: Tab, key: string): Promise<void> {
  if (charactersOf(key).length === 1) return typeCharacter(tab, key);
  if (key === 'Enter') return strike(tab, { key, code: key, windowsVirtualKeyCode: 13 }, '\r');
  await tab.page.keyboard.press(key).catch((error) => {
    throw /Unknown key/.test(reasonOf(error)) ? new UserError(`There is no key named "${key}".`) : error;
  });
}

async function insert(tab: Tab, text: string): Promise<void> {
  await tab.send('Input.insertText', { text });
}

interface PhysicalKey {
  code?: string;
  windowsVirtualKeyCode?: number;
  modifiers?: number;
}

function physicalKey(character: string): PhysicalKey {
  const upper = character.toUpperCase();
  const windowsVirtualKeyCode = upper.charCodeAt(0);
  if (/^[a-z]$/i.test(character))
    return { code: `Key${upper}`, windowsVirtualKeyCode, modifiers: character === upper ? SHIFT : 0 };
  if (/^\d$/.test(character)) return { code: `Digit${character}`, windowsVirtualKeyCode };
  return character === ' ' ? { code: 'Space', windowsVirtualKeyCode } : {};
}

export async function typeCharacter(tab: Tab, character: string): Promise<void> {
  // As keys, a line break would submit and a tab would leave the field. No key makes an emoji.
  if (character.length > 1 || character < ' ') return insert(tab, character);
  await strike(tab, { key: character, ...physicalKey(character) }, character);
}

/** Down and up in one round trip. */
async function strike(tab: Tab, key: PhysicalKey & { key: string }, text: string): Promise<void> {
  await Promise.all([
    tab.send('Input.dispatchKeyEvent', { type: 'keyDown', text, ...key }),
    tab.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key }),
  ]);
}

/** Where nothing listens to keys, the page cannot tell pasting from typing except by counting. */
export async function typeText(tab: Tab, text: string, everyKey: boolean): Promise<void> {
  const characters = charactersOf(text);
  const pasted = everyKey && characters.length <= MOST_KEYS ? '' : characters.splice(0, characters.length - 1).join('');
  await Promise.all([pasted && insert(tab, pasted), ...characters.map((character) => typeCharacter(tab, character))]);
}

/** As one paste, since an editor would close brackets and accept suggestions as keys came. */
export async function typeCode(tab: Tab, text: string, append: boolean): Promise<void> {
  await press(tab, 'ControlOrMeta+a');
  await press(tab, append ? 'ArrowRight' : 'Backspace');
  if (text) await insert(tab, text);
}
