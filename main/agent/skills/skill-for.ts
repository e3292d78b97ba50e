import type { Goal } from '../../domain/step.ts';
import type { Decision, Situation, Skill } from '../planner.ts';
import { add, addListed } from './add.ts';
import { adjust } from './adjust.ts';
import { complete } from './complete.ts';
import { fillForm } from './fill-form.ts';
import { pickChoice } from './invent.ts';
import { logIn } from './log-in.ts';
import { logOut } from './log-out.ts';
import { navigate } from './navigate.ts';
import { remove } from './remove.ts';
import { rename } from './rename.ts';
import { search } from './search.ts';
import { signUp } from './sign-up.ts';
import { sort } from './sort.ts';
import { submit } from './submit.ts';

const SKILLS: { [Kind in Goal['kind']]: Skill<Kind> } = {
  logIn,
  logOut,
  search,
  navigate,
  add,
  addListed,
  remove,
  rename,
  adjust,
  sort,
  signUp,
  fillForm,
  submit,
  complete,
};

export function skillFor(goal: Goal): (situation: Situation) => Decision {
  return (situation) => pickChoice(situation) ?? (SKILLS[goal.kind] as Skill<Goal['kind']>)(goal, situation);
}
