import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseDump } from '../../main/devices/dumps.ts';
import { found } from '../support/sketch.ts';

const named = (screen, name) => screen.elements.find((element) => element.name === name);
const escaped = (text) => String(text).replace(/[&<>"\n]/g, (char) => `&#${char.charCodeAt(0)};`);
const xml = (tag, attributes, children) =>
  `<${tag}${Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${escaped(value)}"`)
    .join('')}>${children.join('')}</${tag}>`;
const unreadable = expect.objectContaining({ fault: 'unreadable' });

describe('an Android dump', () => {
  const view = (widget, [left, top, right, bottom], attributes = {}, ...children) =>
    xml(
      'node',
      {
        class: `android.widget.${widget}`,
        package: 'dev.shop',
        bounds: `[${left},${top}][${right},${bottom}]`,
        ...attributes,
      },
      children,
    );
  const window = (...children) => view('FrameLayout', [0, 0, 1080, 2000], {}, ...children);
  const dump = (...windows) =>
    `<?xml version='1.0'?><hierarchy width="1080" height="1900">${windows.join('')}</hierarchy>`;
  const button = (text, top = 100, attributes = {}) =>
    view('Button', [100, top, 900, top + 100], { text, clickable: true, ...attributes });

  test('gives names, values and states, without bare wrappers', () => {
    const screen = parseDump(
      dump(
        window(
          view(
            'LinearLayout',
            [0, 0, 1080, 200],
            {},
            button('Pay', 100, { 'resource-id': 'dev.shop:id/pay', enabled: false }),
          ),
          view('EditText', [0, 200, 1080, 300], { text: 'Email', hint: 'Email' }),
          view('EditText', [0, 300, 1080, 400], { text: '•••', password: true, focused: true }),
          view('Switch', [0, 400, 1080, 500], { text: 'ON', 'content-desc': 'Wi-Fi', checkable: true, checked: true }),
        ),
      ),
    );
    expect(screen).toMatchObject({ platform: 'android', location: 'dev.shop', size: { width: 1080, height: 2000 } });
    expect(screen.elements.slice(1)).toMatchObject([
      { parent: 0, role: 'button', name: 'Pay', id: 'pay', disabled: true, bounds: [100, 100, 900, 200] },
      { role: 'field', name: '', value: '', hint: 'Email' },
      { role: 'field', name: '', value: '•••', inputType: 'password', focused: true },
      { role: 'switch', name: 'Wi-Fi', checked: true },
    ]);
  });

  test('lists neither the keyboard nor the system bars, but lists a toast', () => {
    const ime = { package: 'com.google.android.inputmethod.latin' };
    const screen = parseDump(
      dump(
        view('FrameLayout', [0, 1900, 1080, 2000], { package: 'com.android.systemui' }, button('Back', 1900)),
        view('FrameLayout', [0, 1200, 1080, 1900], ime, button('Search', 1800, ime)),
        window(button('Pay')),
        '<android.widget.Toast class="android.widget.Toast" package="com.android.settings" text="Saved"/>',
      ),
    );
    expect(screen.elements).toMatchObject([{ name: 'Pay' }, { role: 'alert', name: 'Saved' }]);
    expect(screen).toMatchObject({ keyboard: [0, 1200, 1080, 1900], location: 'dev.shop' });
  });

  test('a dialog covers the whole app; a list of suggestions covers only what is under it', () => {
    const app = window(button('Delete'), button('Under', 900));
    const floating = (child) => view('FrameLayout', [50, 800, 1030, 1200], {}, child);
    expect(named(parseDump(dump(floating(button('OK', 900)), app)), 'Delete').covered).toBe(true);
    const suggesting = parseDump(dump(floating(view('TextView', [50, 800, 1030, 900], { text: 'Oslo' })), app));
    expect([named(suggesting, 'Delete').covered, named(suggesting, 'Under').covered]).toEqual([undefined, true]);
  });

  test('a sheet with its own dimmer covers the content that is listed after it', () => {
    const whole = [0, 0, 1080, 2000];
    const dimmer = view('View', whole, { 'resource-id': 'app:id/background_dimmer', clickable: true });
    const sheet = view('LinearLayout', whole, {}, button('Reply'), button('Like', 200));
    const feed = view('LinearLayout', whole, {}, button('Share'), button('Save', 200));
    const screen = parseDump(dump(view('FrameLayout', whole, {}, view('FrameLayout', whole, {}, dimmer, sheet), feed)));
    expect(screen.elements.filter(({ name, covered }) => name && !covered).map(({ name }) => name)).toEqual([
      'Reply',
      'Like',
    ]);
  });

  test('an open drawer covers the content', () => {
    const drawer = view('LinearLayout', [0, 0, 800, 2000], {}, button('Inbox'), button('Sent', 200));
    const screen = parseDump(dump(view('DrawerLayout', [0, 0, 1080, 2000], {}, button('Compose'), drawer)));
    expect(named(screen, 'Compose').covered).toBe(true);
    expect(found(screen, 'Sent in the drawer')).toBe('Sent');
  });

  test("a list's children are rows, and Compose's empty child gives a role", () => {
    const text = (words, top) => view('TextView', [0, top, 1080, top + 100], { text: words });
    const screen = parseDump(
      dump(
        window(
          view('ListView', [0, 0, 1080, 200], { clickable: true }, text('One', 0), text('Two', 100)),
          view(
            'View',
            [0, 300, 1080, 400],
            { clickable: true },
            text('Next', 300),
            view('Button', [0, 300, 1080, 400]),
          ),
        ),
      ),
    );
    expect(found(screen, 'the second row')).toBe('Two');
    expect(screen.elements[named(screen, 'Next').parent].role).toBe('button');
  });

  test('any text arrives whole', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (text) => {
        expect(parseDump(dump(view('EditText', [0, 0, 1080, 100], { text }))).elements[0].value).toBe(text);
      }),
    );
  });

  test('a BOM, and the line that uiautomator prints after it, change nothing', () => {
    const whole = dump(window(button('Pay')));
    expect(parseDump(`\uFEFF${whole}\r\nUI hierchary dumped to: /dev/tty`)).toEqual(parseDump(whole));
  });

  test('one that is empty, cut short or too deep is unreadable', () => {
    const whole = dump(window(button('Pay'), button('Cancel', 300)));
    for (let length = 0; length < whole.length; length += 7)
      expect(() => parseDump(whole.slice(0, length))).toThrow(unreadable);
    expect(() => parseDump(dump())).toThrow(unreadable);
    expect(() => parseDump(dump(window()))).toThrow(unreadable);
    expect(() => parseDump(dump('<node>'.repeat(5000) + '</node>'.repeat(5000)))).toThrow(/nested more than/);
  });
});

describe('an iOS source', () => {
  const view = (type, [x, y, width, height], traits = {}, ...children) => ({
    type,
    rect: { x, y, width, height },
    ...traits,
    children,
  });
  const app = (...children) =>
    view('Application', [0, 0, 390, 844], { label: 'Shop' }, view('Window', [0, 0, 390, 844], {}, ...children));
  const toXml = ({ type, rect, children, isVisible = '1', ...traits }) =>
    xml(`XCUIElementType${type}`, { ...rect, visible: isVisible === '1', ...traits }, children.map(toXml));
  const read = (tree) => parseDump(`<AppiumAUT>${toXml(tree)}</AppiumAUT>`);

  const settings = app(
    view(
      'NavigationBar',
      [0, 47, 390, 44],
      {},
      view('Button', [0, 47, 90, 44], { label: 'General' }),
      view('StaticText', [150, 58, 90, 21], { label: 'Sounds' }),
    ),
    view(
      'Table',
      [0, 91, 390, 753],
      {},
      view(
        'Cell',
        [0, 100, 390, 44],
        {},
        view('StaticText', [20, 110, 100, 21], { label: 'Haptics' }),
        view('Switch', [320, 106, 51, 31], { name: 'haptics', value: '1' }),
      ),
      view('Cell', [0, 900, 390, 44], { label: 'Reset', isVisible: '0' }),
      view('TextField', [0, 200, 390, 44], { value: 'Name', placeholderValue: 'Name' }),
    ),
    view(
      'Keyboard',
      [0, 550, 390, 294],
      {},
      view('Key', [0, 560, 39, 50], { label: 'q' }),
      view('Button', [300, 760, 90, 50], { label: 'Done' }),
    ),
  );

  test('reads the same as XML and as JSON', () => {
    expect(parseDump(JSON.stringify({ value: settings }))).toEqual(read(settings));
    expect(parseDump(JSON.stringify({ value: toXml(settings) }))).toEqual(read(settings));
  });

  test('gives roles, states and the keyboard, without its keys', () => {
    const screen = read(settings);
    expect(screen).toMatchObject({ platform: 'ios', title: 'Sounds', keyboard: [0, 550, 390, 844] });
    expect(screen.elements.find(({ role }) => role === 'switch')).toMatchObject({ id: 'haptics', checked: true });
    expect(screen.elements.find(({ role }) => role === 'field')).toMatchObject({ value: '', hint: 'Name' });
    expect(named(screen, 'Reset').offscreen).toBe(true);
    expect(found(screen, 'Done')).toBe('missing');
    expect(found(screen, 'the back button')).toBe('General');
  });

  test('an alert covers the rest', () => {
    const alert = view(
      'Alert',
      [60, 300, 270, 140],
      { label: 'Sure?' },
      view('Button', [60, 400, 270, 40], { label: 'OK' }),
    );
    const screen = read(app(view('Button', [0, 100, 390, 44], { label: 'Delete' }), alert));
    expect([named(screen, 'Delete').covered, named(screen, 'OK').covered]).toEqual([true, undefined]);
  });

  test("a container's joined label is not a name", () => {
    const texts = ['Login', 'Help'].map((label, at) => view('StaticText', [0, at * 50, 390, 44], { label }));
    expect(
      read(app(view('Other', [0, 0, 390, 844], { label: 'Login Help' }, ...texts))).elements.map(({ name }) => name),
    ).toEqual(['', 'Login', 'Help']);
  });

  test.each(['{"value": null}', '{"value": ', '<AppiumAUT/>', 'hello'])('%s is unreadable', (text) => {
    expect(() => parseDump(text)).toThrow(unreadable);
  });
});
