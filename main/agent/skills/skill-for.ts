import type { CommandOf, Goal } from '../../domain/step.ts';
import type { Decision, Situation, Skill } from '../planner.ts';
import { add, addListed, addShown } from './add.ts';
import { adjust } from './adjust.ts';
import { begin } from './begin.ts';
import { complete } from './complete.ts';
import { edit } from './edit.ts';
import { fillForm } from './fill-form.ts';
import { pickChoice } from './invent.ts';
import { logIn } from './log-in.ts';
import { logOut } from './log-out.ts';
import { navigate } from './navigate.ts';
import { remove } from './remove.ts';
import { rename } from './rename.ts';
import { save } from './save.ts';
import { search } from './search.ts';
import { signUp } from './sign-up.ts';
import { sort } from './sort.ts';
import { stopShort } from './stop-short.ts';
import { submit } from './submit.ts';

const SKILLS: { [Kind in Goal['kind']]: Skill<Kind> } = {
  logIn,
  logOut,
  search,
  navigate,
  add,
  addListed,
  addShown,
  begin,
  remove,
  rename,
  edit,
  adjust,
  sort,
  signUp,
  fillForm,
  submit,
  save,
  complete,
};

export function skillFor(command: CommandOf<'goal'>): (situation: Situation) => Decision {
  const skill = SKILLS[command.goal.kind] as Skill<Goal['kind']>;
  return (situation) => stopShort(command, pickChoice(situation) ?? skill(command.goal, situation), situation);
}
