import { skillFor } from '../../../main/agent/skills/skill-for.ts';
import { fill } from '../../../main/domain/text.ts';
import { parseFlow } from '../../../main/language/parse.ts';
import { node } from '../../support/sketch.ts';

/** The decision on each screen in turn, as if each action had led to the next screen. */
export function decide(step, screens, variables = {}) {
  const skill = skillFor(parseFlow(step)[0].commands[0]);
  const history = [];
  return screens.map((screen) => {
    const decision = skill({
      screen,
      history,
      variableNames: Object.keys(variables),
      fill: (text) => fill(text, ({ name }) => variables[name] ?? 'generated'),
    });
    if (decision.kind === 'act') history.push({ ...decision, before: screen, events: [] });
    return decision;
  });
}

const brief = ({ kind, command, element, status }) =>
  kind === 'act' ? `${command.kind} ${element?.key ?? element?.name ?? ''}`.trim() : (status ?? kind);
export const moves = (...args) => decide(...args).map(brief);
export const offer = (name) =>
  node('row', [node('text', name), node('text', '$5'), node('button', 'Add to cart', { key: name })]);
