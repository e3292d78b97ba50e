// Ways of saying what state a thing is in, what value it has, or what a chat says.
import type { Rule } from '../rule.ts';
import type { Tokens } from '../words.ts';
import { APPEARS, IS, rewrite } from './rewrite.ts';

const REPLIES = '[should] (reply | replies | replied | respond~ | responded | answer~ | answered) [with]';
const CANNOT = "@person (cannot | can't | can not | should not be able to | (am | is | are) (not able | unable) to)";
const CHAT = '(chat | conversation | thread)';
const BOT = '(assistant | bot | chatbot | agent)';

export const VALUE_REWRITES: Rule<Tokens>[] = [
  // States.
  rewrite(`{name} ${IS} the only {adjective} {listed}`, 'only {name} is {adjective}'),
  rewrite(
    `{name} ${IS} {adjective} (and | but) (the (others | rest) (are not | aren't) | no other {listed} is) | no {listed} (other than | except [for] | but) {name} ${IS} {adjective}`,
    'only {name} is {adjective}',
  ),
  rewrite(
    `(all [the] | every) {listed} (except [for] | but | other than) {name} ${IS} {adjective}`,
    'only {name} is not {adjective}',
  ),
  rewrite(
    `{name} (is not | isn't) {adjective} [,] [and] (nor | neither) is {other:name}`,
    '{name} is not {adjective} and {other} is not {adjective}',
  ),
  rewrite(
    `{name} ${IS} {adjective} ([,] as (is | are) {other:name} | [,] and {other:name} (too | as well))`,
    '{name} is {adjective} and {other} is {adjective}',
  ),
  rewrite(
    `{name} ${IS} {condition} [,] [and | but] {other:name} {second:condition}`,
    '{name} is {condition} and {other} is {second}',
  ),
  rewrite(`{name} (${IS} | has been) (promoted | demoted) to {other:name}`, '{name} is {other}'),
  rewrite('{thing} (flips | toggles | switches | turns) [to] {condition}', '{thing} is {condition}'),
  rewrite(
    `[the] (focus | cursor) (${IS} (in | on) | (move~ | moved | jump~ | return~) to) {object}`,
    '{object} is focused',
  ),
  rewrite('{thing} [should] (get~ | has | have) a (strikethrough | line through it)', '{thing} is struck through'),
  rewrite(`{field} [should] (has | have | contain~) no (text | value | content | input)`, '{field} is empty'),
  rewrite('{field} [should] (has | have | contain~) (a value | [some] text | content)', '{field} is not empty'),
  rewrite(`nothing (${IS} | has been) (entered | typed) (in | into) {words}`, '{words} is empty'),
  rewrite(`{thing} button ${IS} (inactive | dimmed)`, '{thing} button is disabled'),
  rewrite(`the (selected | chosen) {name} ${IS} {quote}`, '{name} is set to {quote}'),
  rewrite(
    "{thing} ((does | should) not | doesn't) (have | show) {name} [as] (selected | chosen)",
    '{thing} is not set to {name}',
  ),
  rewrite('{thing} [should] (has | have) {quote} (selected | chosen)', '{quote} is selected in {thing}'),
  rewrite(`${CANNOT} @tap [on] ({object} | {object:name})`, '{object} is disabled'),
  rewrite(`@person ${IS} able to @tap [on] ({object} | {object:name})`, '{object} is enabled'),
  rewrite(
    '@person [can | should] see~ {thing} (toggle | switch) (turned | switched | toggled | set to) {condition}',
    '{thing} switch is {condition}',
  ),
  rewrite(`none of {name} (and | or) {other:name} (is | are) {words}`, 'neither {name} nor {other} is {words}'),
  rewrite(
    `(the following | these) [{noun}] ${IS} ({condition} | {condition:shown}) : {words}`,
    '{words} are {condition}',
  ),
  rewrite('[the] (active | selected | current) tab : {name}', 'the {name} tab is selected'),
  rewrite(
    'the {old:thing} button [should] (turn~ into | change~ (to | into) | become~) (a | an | the) {other:thing} button',
    'the {other} button is shown and the {old} button is not shown',
  ),
  rewrite(`${CANNOT} {deed} [yet]`, 'the {deed} button is disabled'),

  // Values.
  rewrite('{subject} is [still | now] (showing | displaying) {value}', '{subject} shows {value}'),
  rewrite(`{subject} (${IS} {span} long | takes {span})`, '{subject} lasts {span}'),
  rewrite(`{thing} (toggle | switch) state ${IS} {condition}`, '{thing} switch is {condition}'),
  rewrite(
    `{subject} ${IS} (located | based) in {name}`,
    'either the location of {subject} contains {name} or {subject} is in {name}',
  ),
  rewrite(`there ${IS} no change (in | to) {measure}`, '{measure} is unchanged'),
  rewrite(`the list (size | length) ${IS} {count}`, 'there are {count} rows'),
  rewrite(
    'the {name} button (next to | beside | for) {other:name} [should] (change~ to | become~ | turn~ into) {value}',
    'the button next to {other} is {value}',
  ),
  rewrite(
    `{tab} [should] (@show | has | have) a badge (with | of | showing | reading) ({value:count} | {value:quote})`,
    '{tab} badge is {value}',
  ),
  rewrite(
    `(there is | @person [should] see~) a ({value:count} | {value:quote}) badge on {tab}`,
    '{tab} badge is {value}',
  ),
  rewrite(`{tab} [should] (@show | has | have) a badge`, '{tab} badge is shown'),
  rewrite(
    `{tab} ([should] (@show | has | have) no | (does | should) not (@show | have) a) badge`,
    '{tab} badge is not shown',
  ),
  rewrite("{thing} ((does | should) not | doesn't) (@show | say) a {count}", '{thing} is not {count}'),
  rewrite('{thing} [should] exceed~ {figure}', '{thing} is more than {figure}'),
  rewrite(
    `{thing} (((does | should | must) not | doesn't) exceed | (${IS} | stay~) within) {figure}`,
    '{thing} is at most {figure}',
  ),
  rewrite(`{thing} ${IS} {figure} or (less | fewer | lower | below | under)`, '{thing} is at most {figure}'),
  rewrite(`{thing} ${IS} {figure} or (more | higher | greater | above | over)`, '{thing} is at least {figure}'),
  rewrite(`{thing} ${IS} (calculated | computed | recalculated) (as | to | at) {figure}`, '{thing} is {figure}'),
  rewrite(
    `{thing} ([should] differ~ from | ${IS} (different from | anything but | [something | anything] other than)) {value}`,
    '{thing} is not {value}',
  ),
  rewrite(
    `{thing} and {other:thing} ${IS} {value} and {second:value} [,] respectively`,
    '{thing} is {value} and {other} is {second}',
  ),
  rewrite(`{value} (${IS} | has been) (typed | entered) (in | into) {field}`, '{field} contains {value}'),
  rewrite(
    '{thing} [should] [still] (retain~ | keep~ | kept) [(the | its) (value | text)] {quote}',
    '{thing} is {quote}',
  ),
  rewrite('{thing} icon [should] (show~ | display~ | has | have) {count} item~', '{thing} count is {count}'),
  rewrite('{measure} [should] (start~ | stand~) [out | off] at {words}', '{measure} is {words}'),
  rewrite('{thing} [should] (show~ | display~) the (number | digit) {count}', '{thing} is {count}'),
  rewrite('{thing} ((changed | updated | switched | went) to | became) ({name} | {name:figure})', '{thing} is {name}'),
  rewrite('{thing} and {other:thing} (are | should be) both {figure}', '{thing} is {figure} and {other} is {figure}'),
  rewrite(
    `(a | an) {thing} (starting | beginning | that (starts | begins)) with {words} ${APPEARS}`,
    'the {thing} starts with {words}',
  ),
  rewrite(`(a | an) {thing} (ending | that ends) (with | in) {words} ${APPEARS}`, 'the {thing} ends with {words}'),
  rewrite('@person [can | should] (see~ | notice~) that {words}', '{words}'),
  rewrite('@person [can | should] see~ {quote} with {words}', '{quote} is shown with {words}'),
  rewrite(`{thing} (${IS} unchanged | (stay~ | remain~) [unchanged]) at {words}`, '{thing} is {words}'),
  rewrite(`{thing} (has | have | ${IS}) [been] reset to {words}`, '{thing} is {words}'),
  rewrite(
    '{thing} [should] (has | have | show~) a [red | little | small] {count} on it',
    '{thing} badge shows {count}',
  ),
  rewrite(
    `{thing} (${IS} (down | up | back down | back up) to | [should] [now] go~ [up | down] to) {counted}`,
    '{thing} has {counted}',
  ),
  rewrite(`{thing} (${IS} [back] (down | up) to | [should] [now] go~ to) {figure}`, '{thing} is {figure}'),
  ...[
    [`${IS} (more expensive | pricier | dearer) | cost~ more`, 'more'],
    [`${IS} (cheaper | less expensive) | cost~ less`, 'less'],
  ].map(([costs, side]) =>
    rewrite(
      `[the] {name} (${costs}) than [the] {other:name}`,
      `the price of {name} is ${side} than the price of {other}`,
    ),
  ),
  rewrite(
    '[the] {name} costs {figure} and [the] {other:name} {second:figure}',
    '{name} costs {figure} and {other} costs {second}',
  ),
  rewrite(`the {rank} {listed} ${IS} the {name}`, 'the {rank} {listed} is {name}'),
  rewrite("the {rank} {listed} (is not | isn't) the {name}", 'the {rank} {listed} is not {name}'),
  rewrite('{thing} should just (say | show | read) {words}', '{thing} says {words}'),

  // Chats.
  rewrite(`the ${CHAT} [should] end~ with {quote}`, 'the last message is {quote}'),
  rewrite(`the {rank} message (in | of) the ${CHAT} {words}`, 'the {rank} message {words}'),
  rewrite(
    `[the message] {quote} ${IS} ([@visible as] (a sent | an outgoing) message | sent by me) | my message {quote} ${APPEARS} [in the ${CHAT}]`,
    'at least 1 of the outgoing messages is {quote}',
  ),
  rewrite(
    `[the message] {quote} ${IS} [@visible as] (a received | an incoming) message | @person [have | has] received [the message] {quote}`,
    'at least 1 of the incoming messages is {quote}',
  ),
  rewrite(
    `a [message | chat] bubble (with | @saying) {quote} ${APPEARS}`,
    'at least 1 of the messages contains {quote}',
  ),
  rewrite(`{name} ${REPLIES} {quote}`, 'the last incoming message contains {quote} and I see {name}'),
  rewrite(`([the] ${BOT} | he | she | they) ${REPLIES} {words}`, 'the last incoming message contains {words}'),
  rewrite(
    "[the] (assistant's | bot's | chatbot's | agent's | their) {rank} (message | reply | response | answer) {words}",
    'the {rank} incoming message {words}',
  ),
  rewrite(
    "[the] (assistant's | bot's | chatbot's | agent's) (message | reply | response | answer) {words}",
    'the last incoming message {words}',
  ),
  rewrite(`[the] ${BOT} (says | said) {quote}`, 'at least 1 of the incoming messages contains {quote}'),
  rewrite('my {rank} message {words}', 'the {rank} outgoing message {words}'),
  rewrite(`[the | my] message {quote} (${IS} | has been) [successfully] sent`, 'at least 1 of the messages is {quote}'),
  rewrite(`@person ${IS} (chatting | talking) (with | to) {words}`, 'the chat with {words} is open'),
  rewrite(
    `({owner} (chat | conversation | profile) (${IS} open | ${APPEARS}) | this ${IS} {owner} profile)`,
    'the chat with {owner} is open',
  ),
];
