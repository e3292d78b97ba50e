// Uses an app through the window's mirror, with a real mouse and keyboard.
import { vi } from 'vitest';
import { mirrorOf } from '../../main/app/live/mirror.ts';
import { centerOf } from '../../main/domain/geometry.ts';
import { isShown } from '../../main/domain/hit.ts';
import { titleOf } from '../../main/grounding/context.ts';
import { layoutOf } from '../../main/grounding/layout.ts';
import { poll } from '../../main/system/poll.ts';

/** `app` has the `engine` and the `page` that shows it. */
export function mirrorIn(app) {
  const surface = () => app.page.getByRole('textbox', { name: 'App screen' });

  /** Waits for a screen at rest that shows an element with this name, or one that passes this test. */
  async function see(wanted, role) {
    let screen;
    // A phone's field may be named only by the words above it.
    const nameOf = (element) => (element.role === 'field' ? titleOf(layoutOf(screen), element) : element.name);
    const fits = typeof wanted === 'function' ? wanted : (element) => nameOf(element) === wanted;
    const look = async () => {
      screen = await mirrorOf(app.engine)
        .byHand?.hand.look()
        .catch(() => undefined);
      const element = screen?.elements.find((each) => isShown(each) && fits(each) && (role ?? each.role) === each.role);
      return screen?.settled && element;
    };
    const element = await poll(look, { timeoutMs: 45_000, everyMs: 40 });
    if (!element) throw new Error(`No ${wanted} among: ${screen?.elements.map(({ role, name }) => `${role} ${name}`)}`);
    return { element, screen };
  }

  async function pointAt(wanted, role) {
    await surface().waitFor();
    const { element, screen } = await see(wanted, role);
    const [box, { x, y }] = [await surface().boundingBox(), centerOf(element.bounds)];
    return [box.x + (x * box.width) / screen.size.width, box.y + (y * box.height) / screen.size.height];
  }

  async function tap(wanted, role) {
    await app.page.mouse.click(...(await pointAt(wanted, role)));
  }

  return {
    surface,
    see,
    pointAt,
    tap,
    /** The screens that the recorder has been told are at rest. `see` may get one sooner. */
    watchRests: () => vi.spyOn(mirrorOf(app.engine).byHand.hand.recorder, 'rest').mock.calls,
    async drag(wanted, onto) {
      const [from, to] = [await pointAt(wanted), await pointAt(onto)];
      await app.page.mouse.move(...from);
      await app.page.mouse.down();
      await app.page.mouse.move(...to, { steps: 6 });
      await app.page.mouse.up();
    },
    async fill(name, text) {
      await tap(name, 'field');
      await app.page.keyboard.type(text);
    },
  };
}
