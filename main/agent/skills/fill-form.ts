import type { Element } from '../../domain/screen.ts';
import { ground } from '../../grounding/ground.ts';
import type { Skill } from '../planner.ts';
import { enterValue } from './enter.ts';
import { fillNext } from './invent.ts';
import { awaiting, done, lastTurn, scrollOn, tap, unclear } from './moves.ts';
import { captionOf, findControls, mentions } from './seeing/controls.ts';
import { kindOf } from './seeing/fields.ts';
import { fieldsOf, type Form, formsInUse, formsOf, submitOf } from './seeing/forms.ts';
import { submit } from './submit.ts';
import { ADDRESS_KINDS, CARD_KINDS } from './vocabulary/fields.ts';

export const fillForm: Skill<'fillForm'> = (goal, situation) => {
  const { screen, history, fill } = situation;
  if (lastTurn(situation, 'submit')) return submit({ kind: 'submit' }, situation);
  const entry = goal.entries[history.filter(({ purpose }) => purpose === 'enter').length];
  // A page of details has its form behind a button.
  const isClosed =
    history.length === 0 &&
    entry?.field &&
    formsOf(screen).every((form) => fieldsOf(form).length === fieldsOf(form, 'search').length);
  const [editor, rival] = isClosed ? findControls(screen, ['edit', 'edit*']) : [];
  if (editor && !rival) return tap(screen, editor, 'open');
  if (entry?.field) return enterValue(entry, situation);

  const leaves = goal.submit ? undefined : goal.leaves;
  if (!entry && leaves === 'rest') return done('The given values are filled in');

  const forms = formsInUse(screen);
  const [whole] = forms;
  if (!whole)
    return history.length > 0
      ? done('Filled in the form, and the screen moved on')
      : awaiting('There is no form on the screen');
  if (forms.length > 1)
    return unclear(
      `The screen has ${forms.length} forms`,
      'Name a field of the one to fill in.',
      forms.flatMap(({ inputs }) => inputs[0] ?? []),
    );
  if (entry) return enterValue(entry, situation);
  const form = goal.part ? partOf(whole, goal.part) : whole;
  if (!form) return scrollOn(situation) ?? awaiting(`The form asks for no ${goal.part}`, whole.inputs);
  const omitted = goal.omitted && ground(fill(goal.omitted), screen, 'set');
  if (omitted && omitted.kind !== 'found')
    return awaiting('The form has no one input of the name that is to be left out', form.inputs);
  const inputs = form.inputs.filter(
    (input) => input !== omitted?.element && (!leaves || (input.role !== 'checkbox' && input.role !== 'switch')),
  );
  const move = fillNext(situation, { ...form, inputs }) ?? (submitOf(form) ? undefined : scrollOn(situation));
  if (move) return move;
  return goal.submit
    ? submit({ kind: 'submit' }, situation)
    : done(`Every required field of the ${goal.part ?? 'form'} is filled in`);
};

/** The inputs of a checkout's page that are about the payment, or else about the address. Nothing if it has none. */
function partOf(form: Form, part: 'address' | 'payment'): Form | undefined {
  const { screen } = form;
  const isOfKind = (kinds: readonly string[], input: Element): boolean => kinds.includes(kindOf(screen, input).name);
  const isPayment = (input: Element): boolean =>
    isOfKind(CARD_KINDS, input) ||
    mentions(captionOf(screen, input), ['card', 'cardholder', 'payment', 'paypal', 'cash']);
  const inputs = form.inputs.filter((input) => isPayment(input) === (part === 'payment'));
  const isThere = part === 'payment' ? inputs.length > 0 : inputs.some((input) => isOfKind(ADDRESS_KINDS, input));
  return isThere ? { ...form, inputs } : undefined;
}
