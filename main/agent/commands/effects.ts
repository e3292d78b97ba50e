import type { Screen } from '../../domain/screen.ts';
import type { StepContext } from '../context.ts';
import { StepFailure } from '../failure.ts';
import { appearanceOf } from '../stage.ts';

/** Waits for the screen to differ from `before`. `done` says what should have changed it: "Swiped left". */
export function awaitChange(
  { stage }: StepContext,
  before: Screen,
  done: string,
  stateOf: (screen: Screen) => string = appearanceOf,
): Promise<Screen> {
  const was = stateOf(before);
  return stage.until((screen) =>
    stateOf(screen) !== was || stage.events.some(({ kind }) => kind === 'message')
      ? { value: screen }
      : new StepFailure('failed', `${done}, but nothing changed`),
  );
}

/** Its appearance with the classes too, which are all that tells the state of many a hand-made control. */
export function looksOf(screen: Screen): string {
  const stateless = /\S*(focus|hover|ripple|activated)\S*|\s/gi;
  return appearanceOf(screen) + screen.elements.map(({ clues }) => clues?.replace(stateless, '')).join();
}
