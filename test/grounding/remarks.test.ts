import { describe, expect, test } from 'vitest';
import { explainStep } from '../../main/app/explain.ts';
import { found, node, sketch } from '../support/sketch.ts';

const text = (name, traits = {}) => node('text', name, traits);
const button = (name, traits = {}) => node('button', name, traits);
const tappable = (children, traits = {}) => node('group', children, { clickable: true, ...traits });
const entry = (title, ...lines) =>
  tappable(
    [title, ...lines].map((line) => text(line)),
    { key: title },
  );
const phone = (...nodes) => sketch(nodes, 'android');
const at = (left, top, width = 40, height = 40) => ({ bounds: [left, top, left + width, top + height] });

/** The first text of what the step would touch. */
async function touched(step, screen) {
  const { target } = await explainStep(step, screen);
  const isInTarget = ({ name, bounds }) => name && bounds[1] === target.bounds[1] && bounds[0] >= target.bounds[0];
  return target ? screen.elements.find(isInTarget).name : 'nothing';
}

describe('the line under a title tells what a control is for', () => {
  const tools = phone(
    text('Tools'),
    entry('Courier', 'Parcel locker address'),
    entry('Erase Voices', 'Remove the recorded greetings'),
    entry('Looks', 'Wall colour, lamp shade, rug'),
    entry('Ann', 'Please print the lease', '9:41'),
    entry('Leaving', 'How to cancel the lease'),
  );

  test.each([
    ['Configure the parcel locker', 'Courier'],
    ['Delete the recorded greetings', 'Remove the recorded greetings'],
    ['Tap "Remove the recorded greetings"', 'Remove the recorded greetings'],
    ['Configure the parcel scanner', 'nothing'],
    ['Delete the parcel locker', 'nothing'],
    ['Play the recorded greetings', 'nothing'],
    ['Change the lamp shade', 'nothing'],
    ['Print the lease', 'nothing'],
    ['Cancel the lease', 'nothing'],
    ['Tap the cancel the lease row', 'How to cancel the lease'],
  ])('%s', async (step, title) => {
    expect(await touched(step, tools)).toBe(title);
  });
});

test('a banner goes by what its sentence is about', async () => {
  const [backup, battery] = [
    'No backup was made this week. Tap to make one now.',
    'Battery use is restricted, so alarms may be late',
  ];
  const screen = phone(entry(backup), entry(battery), button('Start'));
  expect(await touched('Tap the battery warning banner', screen)).toBe(battery);
  expect(await touched('Tap the banner about the backup', screen)).toBe(backup);
  expect(await touched('Tap the storage warning banner', screen)).toBe('nothing');
});

test('one word of a title and a word for the sort of thing pick one of several', () => {
  const screen = phone(entry('Atlas 2 Pocket'), entry('Atlas 2 Deluxe'), entry('Which came first'));
  expect(found(screen, 'the pocket edition')).toBe('Atlas 2 Pocket');
  expect(found(screen, 'the atlas edition')).toBe('ambiguous');
  expect(found(screen, 'the pocket price')).toBe('missing');
});

test('an emoji is the icon of its name, for a tap only', () => {
  const screen = phone(button('🚀'), button('🔥 Streaks'), text('🍕'));
  expect(found(screen, 'the rocket icon')).toBe('🚀');
  expect(found(screen, 'the fire emoji')).toBe('🔥 Streaks');
  expect(found(screen, 'the pizza icon')).toBe('missing');
  expect(found(screen, 'Rocket')).toBe('missing');
  expect(found(screen, 'the rocket icon', 'read')).toBe('missing');
});

test('icons that are known by their initials, their count or the end of their id', () => {
  const screen = phone(
    node('image', { id: 'filter_sheet_cross', clickable: true, key: 'cross', ...at(0, 0) }),
    button('Clear', at(300, 0)),
    button('JD', at(350, 0)),
    tappable([text('264', at(100, 300))], { id: 'inline_like', key: 'like', ...at(100, 300) }),
    button('Call', at(200, 300)),
  );
  expect(found(screen, 'the X icon')).toBe('cross');
  expect(found(screen, 'the avatar')).toBe('JD');
  expect(found(screen, 'the heart icon')).toBe('like');
  expect(found(screen, 'the video call icon')).toBe('missing');
});

test('a key is counted from another', () => {
  const keys = [...'123456789'].map((digit, nth) =>
    button(digit, at((nth % 3) * 130, 300 + Math.floor(nth / 3) * 60, 120)),
  );
  expect(found(phone(...keys), 'the key below 5')).toBe('8');
  expect(found(phone(...keys), 'the key below 8')).toBe('missing');
});

test("the button in a field is next to that field's label, and not the next field's", () => {
  const picker = (label, top) =>
    node('field', at(0, top, 400, 60), [
      text(label, at(10, top + 15, 100, 30)),
      button('Pick', { key: label, ...at(330, top + 10, 60) }),
    ]);
  expect(found(phone(picker('Crop', 100), picker('Region', 165)), 'Pick next to Region')).toBe('Region');
});

test('a search bar is not one of its icons, and its icons are in it', () => {
  const lens = button('Lens', { id: 'lens_icon', ...at(350, 0) });
  const screen = phone(node('group', 'Web search', { clickable: true, ...at(0, 0, 400) }, [lens]), button('Mail'));
  expect(found(screen, 'the search bar')).toBe('Web search');
  expect(found(screen, 'the camera icon in the search bar')).toBe('Lens');
});

test("the screen's bars are not its list", () => {
  const bar = (top, ...parts) => node('group', { across: true, ...at(0, top, 400, 60) }, parts);
  const screen = phone(
    node('group', at(0, 60, 400, 680), [text('Projects'), entry('Garden', 'Beds'), entry('Shed', 'Roof')]),
    bar(0, text('Projects', at(0, 10)), button('Settings', at(350, 10))),
    bar(740, button('Home', at(0, 750, 200)), button('Activity', at(200, 750, 200))),
  );
  expect(found(screen, 'the first project')).toBe('Garden');
});

test('one word is not enough for another thing', () => {
  expect(found(phone(node('field', 'Plot label'), node('field', 'Latitude')), 'the plot size field')).toBe('missing');
  expect(found(phone(button("Today's deliveries")), 'the delivery address')).toBe('missing');
  expect(found(phone(node('tab', 'Home'), button('www.shop.test')), 'the website link')).toBe('www.shop.test');
  const fields = [node('field', { hint: 'Full name', value: 'Ann', key: 'own' }), node('field', { hint: 'Team name' })];
  expect(found(phone(...fields), 'the name field', 'type')).toBe('own');
});

test('an id is read as words, and its time is no cross', () => {
  const screen = phone(
    node('group', { id: 'titlebar_backbtn', clickable: true, key: 'back', ...at(200, 300) }),
    tappable([text('Ann'), text('28 Mar', { id: 'list_time' })]),
    button('Add star', at(350, 700)),
  );
  expect(found(screen, 'the back arrow')).toBe('back');
  expect(found(screen, 'the X')).toBe('missing');
  expect(found(screen, 'the plus button')).toBe('missing');
});
