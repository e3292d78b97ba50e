import type { Screen } from '../../domain/screen.ts';
import { evaluateCheck } from '../../grounding/checks.ts';
import type { Decision, Skill } from '../planner.ts';
import { awaiting, done, failed, lastTurn, pressEnter, scrollOn, tap, unclear } from './moves.ts';
import { controlsOf, findControls } from './seeing/controls.ts';
import { kindOf } from './seeing/fields.ts';
import { fieldsOf, formsOf, mainForms, submitOf } from './seeing/forms.ts';
import { complaintAbout, hasResponded, isBusy, serverFault } from './seeing/page.ts';

/** A form that the app turns down has been submitted all the same: the next step may be there to check the refusal. */
export const submit: Skill<'submit'> = ({ ifCodeUnsent }, situation) => {
  const { screen } = situation;
  const sent = lastTurn(situation, 'submit');
  if (sent) {
    const fault = serverFault(sent);
    if (fault) return failed(`Submitted the form, but ${fault}`);
    if (isBusy(screen)) return awaiting('Submitted the form, but the app did not finish');
    const complaint = complaintAbout(sent, screen);
    if (complaint) return done(`Submitted the form, and the app turned it down. ${complaint}`);
    if (hasResponded(sent, screen)) return done('Submitted the form, and the screen changed');
    const isSent = sent.events.some(
      (event) => event.kind === 'request' && event.method !== 'GET' && event.status !== undefined,
    );
    return isSent
      ? done('Submitted the form, and the server answered')
      : awaiting('Submitted the form, but nothing happened');
  }

  if (ifCodeUnsent) return sendCode(screen);
  const inUse = formsOf(screen).filter(({ inputs }) => inputs.some(({ focused }) => focused));
  const forms = inUse.length > 0 ? inUse : mainForms(screen);
  const [form] = forms;
  if (forms.length > 1)
    return unclear(
      `The screen has ${forms.length} forms`,
      'Tap the button of the one to submit.',
      forms.flatMap((each) => submitOf(each) ?? []),
    );
  const button = form ? submitOf(form) : findControls(screen, ['submit', 'submit*'])[0];
  if (button) return tap(screen, button, 'submit');
  const [field, ...others] = form ? fieldsOf(form) : [];
  const byEnter =
    field && others.length === 0 && field.inputType !== 'textarea' ? pressEnter(screen, field, 'submit') : undefined;
  return scrollOn(situation) ?? byEnter ?? awaiting('Could not find a button that submits a form', controlsOf(screen));
};

function sendCode(screen: Screen): Decision {
  const form = formsOf(screen).find(
    (each) =>
      fieldsOf(each, 'code').length > 0 &&
      fieldsOf(each).every((field) => field.value || kindOf(screen, field).optional),
  );
  const button = form && submitOf(form);
  const hasAnswered = (['error', 'success'] as const).some((tone) => {
    const { kind, evidence } = evaluateCheck({ kind: 'message', tone }, { screen, events: [] });
    // "Registered successfully. Enter your code" was there before.
    return kind === 'holds' && (tone === 'error' || /verified|confirmed|accepted/i.test(evidence));
  });
  return button && !hasAnswered ? tap(screen, button, 'submit') : done('No code is waiting to be sent');
}
