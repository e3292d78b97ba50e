// The values that a step gives for a form: `name "Ada", a random email and Paris as the city`.
import type { FormEntry } from '../../../domain/step.ts';
import { textOf } from '../../token.ts';
import type { Discourse } from '../discourse.ts';
import { rule } from '../readers.ts';
import { applyRules, fits } from '../rule.ts';
import type { Rule } from '../rule.ts';
import { everyOf, readTarget } from '../things.ts';
import { namesData } from '../values.ts';
import { isListSeparator, keyOf, splitAt } from '../words.ts';
import type { Tokens } from '../words.ts';

const ANY_OLD =
  '(random | valid | test | sample | fake | dummy | default | mock | made-up | placeholder | required | correct)';

/** Words that leave the values to Tapdeck. */
const isLeftOpen = fits(
  `[some | any | all | @the] ${ANY_OLD} [${ANY_OLD}] [shipping | delivery | billing | payment | card | user | personal | contact] (data | values | details | information | info | credentials | input~ | options | settings | choices | answers | address | [credit] card | payment [method])
   | [the] defaults | any (data | values) | the saved (card | address)`,
);

const ENTRY: Rule<FormEntry>[] = [
  rule('{value:datum}', ({ value }) => ({ value })),
  rule('[a | an] (new | valid | test | unused) [new | valid | test] {generator}', ({ generator }) => ({
    value: { parts: [{ kind: 'generated' as const, generator }] },
  })),
  rule(
    [
      '{field:target} (: | = | - | set to) {value:datum}',
      '{value:marked} (as | for | in) {field:target}',
      '{field:target} (as | of) {value:marked}',
      '{field:target} {value:datum}',
    ],
    ({ field, value }) => ({ field, value }),
  ),
  rule('{field:target} (: | = | -) {words}', ({ field, words }) => ({ field, value: textOf(words) })),
  rule('{words} {value:marked}', ({ words, value }, discourse) => {
    const field = namesData(words) ? readTarget(words, discourse) : undefined;
    return field && { field, value };
  }),
];

/** No entries at all for "valid test data". */
export function readEntries(list: Tokens, discourse: Discourse): FormEntry[] | undefined {
  if (isLeftOpen(list)) return [];
  const members = splitAt(list, isListSeparator).filter((member) => !isLeftOpen(member));
  // In "a random name and email", the second is random too.
  const shared =
    members[0]?.slice(0, members[0].findIndex((token) => /^(random|unique|valid)$/.test(keyOf(token))) + 1) ?? [];
  const read = (member: Tokens): FormEntry | undefined => applyRules(ENTRY, member, discourse);
  return everyOf(
    members.map((member) => read(member) ?? (shared.length > 0 ? read([...shared, ...member]) : undefined)),
  );
}
