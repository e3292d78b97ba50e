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
