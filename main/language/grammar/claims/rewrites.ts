// Ways of putting a claim, each beside the plain form that the rules read.
import type { Rule } from '../rule.ts';
import type { Tokens } from '../words.ts';
import { APPEARS, IS, rewrite } from './rewrite.ts';
import { VALUE_REWRITES } from './value-rewrites.ts';

const DIALOG = '[little | small | confirmation] (dialog | modal | popup | sheet)';
const FAILS = `[the] (@logIn | @signUp | registration | submission | payment | validation) [attempt]
  ([should] fail~ | [has] failed | ${IS} (rejected | refused | denied | unsuccessful | not successful))`;
const LIST_HAS = '(the list (has | shows | contains) | there (is | are))';
const ROW = '(row | entry | item | card | line)';
const CONTROLS = ['tabs', 'fields', 'buttons', 'links', 'checkboxes', 'options', 'switches', 'toggles', 'chips'];

export const REWRITES: Rule<Tokens>[] = [
  // Coming and going.
  rewrite('[must | should] (appear~ | exist~ | is (showing | shown | displayed)) {object}', 'there is {object}'),
  rewrite('(this | that | it | which) (should | will) (open | bring up) {object}', 'there is {object}'),
  rewrite('(this | that | which) [should | will] (show~ | display~) {object}', 'there is {object}'),
  rewrite(
    '{words} ((has | have) appeared | appeared | (showed | popped | came) up | slides (up | in) | [should] flash~ [up])',
    '{words} appears',
  ),
  rewrite(
    '{thing} ((has | have) (gone away | faded [out | away] | closed) | got (removed | deleted))',
    '{thing} is gone',
  ),
  rewrite(`{thing} ${IS} replaced (by | with) {quote}`, '{quote} is shown'),
  rewrite('the (deleted | removed) [{noun:label} | note] {quote} {words}', '{quote} {words}'),
  rewrite('@page (has | is) (finished | done | stopped) loading', 'the loading indicator is gone'),
  rewrite(
    'loading (finishes | completes | (is | has) (complete | completed | finished | done))',
    'the loading indicator is gone',
  ),
  rewrite(`{quote} ${APPEARS} as a new {listed}`, '{quote} is shown'),
  rewrite(`{thing} ${IS} up`, '{thing} is shown'),
  rewrite('{thing} (is | should be) back', '{thing} is shown'),
  rewrite(`(a | an) {label} (${IS} | has been) (generated | issued)`, 'the {label} is shown'),
  rewrite(
    `{thing} ${IS} (nowhere [to be (seen | found) | on @page] | (absent | missing | gone) from @page)`,
    '{thing} is not shown',
  ),
  rewrite(`{quote} (${IS} | (has | have) been) (logged | printed | output)`, '{quote} is shown'),
  rewrite(
    `(there ${IS} | @person [should] see~) (no (mention | sign | trace) of | nothing (called | named)) {name} | nothing (says | mentions | is (called | named)) {name}`,
    '{name} is not shown',
  ),
  rewrite(
    `(there ${IS} | @person [can | should] see~ | the list has) (a | an) ${ROW} for {name}`,
    'the {name} row is shown',
  ),
  rewrite(
    `(there ${IS} | @person [should] see~ | the list has) no ${ROW} for ({name} | {name:noun})`,
    'the {name} row is not shown',
  ),
  rewrite(
    `{subject} (disappeared | vanished | went away | ((has | have | ${IS}) [been] taken | dropped | [has] dropped) off the list | (has | have) left the list)`,
    '{subject} is gone',
  ),
  rewrite('{subject} (disappeared | vanished) from {object}', '{subject} is gone from {object}'),
  rewrite(`{words} in there`, '{words} there'),
  rewrite(
    'my (username | name | email) {words} (shows | appears | is shown) (in | on) {object}',
    '{words} is shown in {object}',
  ),
  rewrite('{thing} (are | should be) [both | all] back', '{thing} are shown'),
  rewrite(`{thing} ((is | are) back | reappear~ | (come~ | came) back) (in | on) {words}`, '{thing} is in {words}'),
  rewrite('{thing} [should] (reappear~ | (come~ | came) back)', '{thing} is shown'),
  rewrite('(the | my) (feed | list | table | grid) ((has | is) loaded | loads)', 'at least 1 row is shown'),
  rewrite(`(@person | the user's) ${IS} (presented with | given | greeted (with | by)) {object}`, 'I see {object}'),
  rewrite('it is expected [that] {words}', '{words}'),
  rewrite('both {names} (are | should be) {words}', '{names} are {words}'),
  rewrite('{words} again [,] with {thing} (in | on) {place:words}', '{words} and {thing} is in {place}'),

  // Failures and confirmations.
  ...['payment', 'purchase', 'transfer', 'booking', 'upload'].map((noun) =>
    rewrite(
      `[the | my] ${noun} ([should] (succeed~ | go~ through) | [has] succeeded | went through | successful | [${IS}] completed successfully)`,
      `the ${noun} is successful`,
    ),
  ),
  rewrite(`${FAILS} with (a | an) {words}`, 'I see an {words}'),
  rewrite(`${FAILS} with [the] [error] [message] {quote}`, 'I see an error saying {quote}'),
  rewrite(`${FAILS} [with an error [message]]`, 'I see an error'),
  rewrite(
    'the {label} error [message] (says | mentions) at least {count} {noun}',
    'an error about {label} at least {count} {noun} is shown',
  ),
  rewrite('{lead} (a | an | the) {news} confirmation', '{lead} a message saying {news}'),
  rewrite(`no (discount | coupon | promo code) (${IS} | has been) applied`, 'the discount is not shown'),

  rewrite(
    `the {label} error [message] (${IS} (gone | no longer @visible | cleared) | (has | have) (gone | cleared | disappeared) | [should] (@vanish | clear~))`,
    'no {label} error is shown',
  ),

  // Counts.
  rewrite(
    '(there (is | are) {tally} {noun} | {tally} {noun} (remain | are (left | @visible))) (: | - | , namely) {names}',
    'there are {tally} {noun} and I see {names}',
  ),
  rewrite(
    'there are between {count} and {most:count} {noun}',
    'there are at least {count} {noun} and there are at most {most} {noun}',
  ),
  ...[
    ['more', 'longer', 'added', 'increases'],
    ['(fewer | less)', 'shorter', '(removed | deleted)', 'decreases'],
  ].flatMap(([more, longer, added, trend]) => [
    rewrite(
      `${LIST_HAS} {number} (${more} {listed} | {listed} ${more}) [than before] | {number} {listed} (${IS} | (has | have) been) ${added} [(to | from) the list]`,
      `the number of rows ${trend} by {number}`,
    ),
    rewrite(
      `${LIST_HAS} ${more} {listed} than before | the list ${IS} ${longer} [than before]`,
      `the number of rows ${trend}`,
    ),
  ]),
  rewrite(`{name} ${IS} not duplicated`, '{name} is shown once'),
  rewrite('the (search | filter | query) [should] (return~ | find~) [some] (results | matches)', 'results are shown'),
  rewrite('only {listed} (matching | containing) {quote} (are | should be) @visible', 'all {listed} contain {quote}'),
  rewrite('all [the] [search] results [should] match {quote}', 'all results contain {quote}'),
  rewrite(
    `({count} (x | ×) {name} ${IS} | there (is | are) {count} (x | × | units of | unit of) {name}) (in | on) {place:words}`,
    '{name} is in {place} and the quantity of {name} is {count}',
  ),
  rewrite(
    '{place:thing} [should] (@show | has | have) ({count} (x | × | units of | unit of | of the) {name} | {name} (x | ×) {count})',
    '{name} is in {place} and the quantity of {name} is {count}',
  ),
  rewrite('{counted} @visible on the first page', '{counted} shown and I am on page 1'),
  rewrite(`nothing (${IS} (left | @visible) | remains) in the list`, 'the list is empty'),
  rewrite(`{thing} (page | screen) ${APPEARS} (with | showing) {counted}`, '{thing} page is shown and I see {counted}'),
  rewrite(`the [{listed}] (grid | list | table) ${APPEARS} (with | showing) {counted}`, 'there are {counted}'),
  rewrite('{lead} (a | the) list of {label}', '{lead} {label}'),
  rewrite(`(a | the) list of {label} ${APPEARS}`, '{label} are shown'),
  rewrite('{lead} all {counted}', '{lead} {counted}'),
  rewrite('@person [should] [now | still] (have | has | own~ | got) {counted}', 'there are {counted}'),
  rewrite('{words} (in total | in all | altogether | to (choose | pick) from)', '{words}'),
  rewrite('{thing} only (has | have) {counted}', '{thing} has {counted}'),
  rewrite(`{name} ${IS} the only {listed} [@visible | left]`, 'only {name} is shown'),
  rewrite(`just {name} ${IS} (@visible | left)`, 'only {name} is shown'),
  rewrite('(that | this | which) leaves [only | just] {name}', 'only {name} is shown'),

  // Places.
  ...['left', 'right'].map((side) =>
    rewrite(
      `{subject} ${IS} [@visible] [(to | on) the] ${side} of {other:subject}`,
      `I see {subject} to the ${side} of {other}`,
    ),
  ),
  rewrite(
    `@person (${IS} (taken to | redirected to | [back] on) | [should] (land~ | end~ up) on) {place} [,] (with | showing) {object}`,
    'I am on {place} and I see {object}',
  ),
  rewrite(`@person ${IS} [back] (on | at) the {quote} step`, 'I am on the {quote} screen'),
  rewrite('this is the {thing} (page | screen)', 'I am on the {thing} screen'),
  rewrite("this (is not | isn't) the {thing} (page | screen)", 'I am not on the {thing} screen'),
  rewrite(
    `(the current step ${IS} [step] | this is step) {count} | step {count} ${IS} (active | current)`,
    'I am on step {count}',
  ),
  rewrite(
    `{name} ${IS} the (current | active) step | the ((current | active) step ${IS} | stepper ${IS} (on | at)) {name}`,
    '{name} is selected',
  ),
  rewrite('@person (have | has) left the {name} @pageNoun', 'the {name} screen is not shown'),
  rewrite(`the {name} (screen | page) ${IS} (closed | dismissed)`, 'the {name} screen is not shown'),
  rewrite(`{words} (one of | among) the (items | rows | entries)`, '{words} in the list'),
  rewrite(`{thing} ${IS} [@visible as] (one of | among) ({place:object})`, '{thing} is in {place}'),
  rewrite(`{thing} ${IS} (not | no longer) (one of | among) {place:object}`, '{thing} is not in {place}'),
  rewrite('{name} (immediately | directly) follows {other:name}', '{name} comes right after {other}'),
  rewrite(
    `{name} ${IS} ((not | no longer) included in | excluded from) the (list | results | table)`,
    '{name} is not in the list',
  ),
  rewrite('{thing} [should] exclude~ {name}', '{name} is not in {thing}'),
  rewrite(
    '(@app | this | that | it | which) [should | will] (take~ | bring~ | send~ | redirect~) @person [back] to {words}',
    'I am on {words}',
  ),
  rewrite('[the] user (navigated | redirected | landed | returned) [back] (to | on) {words}', 'I am on {words}'),
  ...['step', 'page', 'slide', 'question'].map((noun) =>
    rewrite(
      `the (wizard | flow | form | quiz | survey | table | list | slideshow | carousel) [should] ((is | be | stay~ | remain~) [still | now] (on | at) | (move~ | advance~ | go~) to) ${noun} {words}`,
      `I am on ${noun} {words}`,
    ),
  ),
  rewrite(
    `{thing} ((has | have | ${IS}) [been] moved | [should] move~ | should have moved) to the (top | start) [of the list]`,
    '{thing} is first',
  ),
  rewrite(
    `{thing} ((has | have | ${IS}) [been] moved | [should] move~ | should have moved) to the (bottom | end) [of the list]`,
    '{thing} is last',
  ),
  rewrite(
    `{thing} ((has | have | ${IS}) [been] moved | should have moved) (to | into) {words}`,
    '{thing} is in {words}',
  ),
  rewrite(`{name} ${IS} (added | appended) (to | at) the (bottom | end) [of the list]`, '{name} is last'),
  rewrite(`{name} ${IS} (added | prepended) (to | at) the (top | start) [of the list]`, '{name} is first'),
  rewrite(
    `{name} (${IS} [@visible] | [should] (appear~ | come~)) between {first:name} and {last:name}`,
    '{name} is after {first} and {name} is before {last}',
  ),
  ...['before | above', 'after | below'].map((sides) =>
    rewrite(
      `(@person [can | should] see~ | the (list | table | page) [should] (show~ | list~)) {name} (${sides}) {other:name}`,
      `{name} is ${sides.split(' ')[0]} {other}`,
    ),
  ),
  rewrite(
    `the (first | top) (two | 2) [{listed}] ${IS} {name} and {other:name} | {name} and {other:name} ${IS} the (first | top) (two | 2) [{listed}]`,
    '{name} is first and {other} is second',
  ),
  rewrite(
    'there (is | are) {count} {listed} [,] including {name}',
    'there are {count} {listed} and {name} is in the list',
  ),
  rewrite('the {thing} [should] (list~ | show~) {name} {rank}', '{name} is {rank} in the {thing}'),
  rewrite(
    `{name} (${IS} [listed] | [should] come~) first (, | and) {other:name}`,
    '{name} and {other} appear in that order and {name} is first',
  ),
  ...['cheapest', 'most expensive', 'newest', 'oldest'].map((rank) =>
    rewrite(`the ${rank} ${IS} {words}`, `the ${rank} row is {words}`),
  ),

  // Dialogs, lists and forms.
  rewrite('{lead} {single} and {other:single} buttons', '{lead} the {single} button and the {other} button'),
  ...['dialog', 'alert', 'popup', 'modal'].map((noun) =>
    rewrite(
      `the ${noun} (message | body | text) (${IS} | [should] (read~ | say~)) {quote}`,
      `the ${noun} says {quote}`,
    ),
  ),
  rewrite(
    `(there ${IS} nothing | nothing ${IS}) in (the | my) {label} | (the | my) {label} has nothing in it | the {label} [should] @show (its | the | an) empty state`,
    'the {label} is empty',
  ),
  rewrite(`(a | an | the) ${DIALOG} [should] open~ [up] (with | showing) {words}`, 'the dialog shows {words}'),
  rewrite(`(a | an) ${DIALOG} (with | offering | showing) {words} ${APPEARS}`, 'the dialog shows {words}'),
  rewrite(
    `(a | an) [little | small | context] (menu | dropdown) (with | offering | showing) {words} ${APPEARS}`,
    'I see {words}',
  ),
  ...['once', 'twice'].flatMap((times) => [
    rewrite(
      `{name} (${IS} | ${APPEARS}) in the list [only | just | exactly] ${times}`,
      `{name} is shown ${times} in the list`,
    ),
    rewrite(`{name} (is not | isn't | should not be) in the list ${times}`, `{name} is not shown ${times} in the list`),
  ]),
  rewrite(`{name} ${IS} the only (one | thing) in the list`, 'only {name} is in the list'),
  rewrite(`{name} ${IS} the {rank} (one | thing) [in the list]`, '{name} is {rank} in the list'),
  rewrite('the list (has | should have) {words} on it', 'the list has {words}'),
  rewrite('(a | the) confirmation [should] ask~ {words}', 'the dialog asks {words}'),
  rewrite(`@person ${IS} (asked | prompted) (to confirm | for confirmation)`, 'a dialog is shown'),
  rewrite(`@person ${IS} (asked | prompted) to confirm [the] {label}`, 'a dialog about {label} is shown'),
  rewrite('(@page | it) [should] ask~ [me | the user] (for confirmation | to confirm)', 'a dialog is shown'),
  rewrite(
    '(@page | it) [should] ask~ [me | the user] (for confirmation | to confirm) (before | the) {label}',
    'a dialog about {label} is shown',
  ),
  rewrite('the [{label}] form [should] ask~ for [the | a | an | my] {thing}', 'I see the {thing} fields'),
  rewrite(`@person ${IS} (asked | prompted | told) {quote}`, '{quote} is shown'),
  rewrite(
    '[the] (search | filter | query) [should] (return~ | find~ | yield~ | give~) (nothing | no (results | matches))',
    'there are no results',
  ),
  rewrite(
    `[the] search (come~ | came) (back | up) empty | (nothing | no (results | matches)) [${IS}] (found | returned) | nothing (matches | comes up)`,
    'there are no results',
  ),
  rewrite(
    `@person ${IS} (told | informed) [that] (nothing | no (results | matches)) [${IS}] found`,
    'there are no results',
  ),
  rewrite(`{thing} ${IS} (highlighted | marked | flagged | shown) (with | as) an error`, '{thing} is invalid'),
  rewrite(`[the | an] empty state (message | text) ${APPEARS}`, 'the empty state is shown'),
  rewrite('{lead} (the | an) empty state (message | text)', '{lead} the empty state'),
  ...['link', 'button', 'field', 'checkbox'].map((noun) =>
    rewrite(`{lead} a ${noun} for [the | a | an | my] {label}`, `{lead} the {label} ${noun}`),
  ),
  rewrite(`{thing} (${IS} | must be) in [the | a | an] {condition} state`, '{thing} is {condition}'),
  rewrite(`the password (characters | text | value) ${IS} {condition}`, 'the password field is {condition}'),
  rewrite(
    `{thing} ${APPEARS} with {other:thing} (prefilled | pre-filled | set) (to | with) {words}`,
    '{thing} is shown and {other} is {words}',
  ),
  rewrite(
    `the (table | column) (headers | headings) (are | should be | include) {names}`,
    'the table has columns {names}',
  ),
  rewrite(
    'the (table | grid) (has no | does not have (a | an | the)) {words} column',
    'the {words} column is not shown',
  ),
  rewrite(`{name} ${IS} [@visible] (in | on) the same (row | line) as {words}`, 'the {words} row shows {name}'),
  rewrite(
    `{name} and {value} (${IS} [@visible] | [should] appear~) (together | side by side | (in | on) the same (row | line | card))`,
    'the {name} row shows {value}',
  ),
  rewrite(
    `{name} and {value} ${IS} not [@visible] (in | on) the same (row | line | card)`,
    'the {name} row does not show {value}',
  ),
  rewrite(`{name} (has | ${IS} @visible with) {value} (next to | beside | under | below) it`, '{name} shows {value}'),
  rewrite(`(next to | beside) {name} ${IS} {value}`, '{value} is next to {name}'),
  rewrite(`{name} (has no | lacks | ${IS} @visible without) {quote}`, '{name} does not show {quote}'),
  rewrite('{lead} no (input | field) (called | named | labelled | labeled) {name}', 'the {name} field is not shown'),
  rewrite(`[the] row count ${IS} {count}`, 'there are {count} rows'),
  rewrite('[the] (table | list | grid) [should] @show no (data | entries | records)', 'the table is empty'),
  rewrite('[both] {names} [should] (show | have) [validation] errors', 'an error is shown for {names}'),
  rewrite(`{thing} tab (${IS} | stay~ | remain~) open`, '{thing} tab is selected'),
  rewrite('[a | an | the] no (results | matches) (message | text | state | notice) {words}', 'the empty state {words}'),
  ...CONTROLS.flatMap((noun) => [
    rewrite(`{lead} [the] ${noun} [for | named | called | labelled | labeled | :] {names}`, `{lead} {names} ${noun}`),
    rewrite(`the [filter] ${noun} {names} ${IS} {words}`, `{names} ${noun} are {words}`),
  ]),
  ...['required', 'mandatory', 'optional', 'read-only'].map((state) =>
    rewrite(`[the] {thing} ${IS} (a | an) ${state} field`, `the {thing} field is ${state}`),
  ),
  rewrite(`{name} ${IS} the (selected | chosen | highlighted) {noun}`, '{name} is selected'),
  rewrite(`{thing} (${IS} back (to | at) | (starts | begins) [out | off] as) {words}`, '{thing} is {words}'),
  rewrite(`{name} (precede~ | ${IS} ranked (higher than | above)) {other:name}`, '{name} is listed before {other}'),
  rewrite(`{quote} follow~ {other:quote}`, '{quote} is listed after {other}'),
  rewrite('the (list | table | feed) [should] end~ with {name}', '{name} is last'),
  rewrite('the (list | table | feed) [should] (start~ | begin~) with {name}', '{name} is first'),
  rewrite(
    `[the] [{listed}] {name} ${APPEARS} [,] (by | from) {words}`,
    '{name} is shown and {words} is next to {name}',
  ),
  rewrite(`{name} ${APPEARS} (alongside | (together | along) with) {other:name}`, '{other} is shown next to {name}'),
  rewrite(`{name} ${APPEARS} with {other:name} (next to | beside) it`, '{other} is shown next to {name}'),
  rewrite(
    '{name} and {other:name} (are | appear | should be) [@visible] (in | on) the same (row | line | card | item | entry)',
    '{other} is shown next to {name}',
  ),
  rewrite('{thing} (sits | stands | lies) above {words}', '{thing} is above {words}'),
  rewrite('{thing} (sits | stands | lies) below {words}', '{thing} is below {words}'),
  rewrite(`{thing} ${IS} {figure} long`, '{thing} is {figure}'),
  rewrite('{thing} (greets | welcomes) (me | the user) with {quote}', '{thing} shows {quote}'),
  rewrite(`the answer (to | for) {quote} ${IS} {words}`, '{quote} is {words}'),
  rewrite(`the {name} editor ${APPEARS} | the {name} editor ${IS} open`, 'the {name} screen is shown'),
  rewrite(
    'the {place:thing} [should] @show {name} (at | for) {figure}',
    '{name} is shown in the {place} with a price of {figure}',
  ),
  rewrite(
    `{name} ${APPEARS} (in | on) {place:object} (at | for) {price}`,
    '{name} is in {place} and {name} costs {price}',
  ),
  rewrite(
    `{name} ${APPEARS} (in | on) {place:object} (at | for) {figure}`,
    '{name} is in {place} and {name} shows {figure}',
  ),
  rewrite('the (list | table) [should] (show~ | list~) {name} as {value}', 'the {name} row shows {value}'),
  rewrite(
    "the (list | table) (does not | doesn't | no longer) (show~ | list~) {name} as {value}",
    'the {name} row does not show {value}',
  ),
  rewrite('the {place:thing} [should] @show {name} with {words}', '{name} is shown in the {place} with {words}'),
  rewrite(
    '{thing} (has | shows | lists) {count} {words} [,] including {name}',
    '{thing} has {count} {words} and {thing} shows {name}',
  ),
  ...VALUE_REWRITES,
];
