// The words of the grammar, in the notation of pattern.ts. To teach Tapdeck a synonym, add it here.

const CLASSES = {
  the: "the | a | an | my | your | their | his | her | its | our | this | that | the user's",
  in: 'in | into | in to | inside [of] | within | on | under',
  app: '[the | my | this] [mobile | web] (app | application)',
  phone: '[the | my] (device | phone | tablet | emulator | simulator | system)',
  pageNoun: 'page | screen | view | window | activity',
  page: '[the | this] [current | whole | same | web] (page | screen | view | window | app | application | system | ui | site | website)',
  here: '(on | in) @page | anywhere [(on | in) @page] | somewhere [(on | in) @page] | onscreen | on-screen',
  keyboard: '[the] [soft | virtual | on-screen | onscreen | software] (keyboard | keypad)',
  dialog: `[the | any | a] [confirmation | confirm | browser | system | native | js | javascript | permission | permissions]
    (dialog | dialogue | alert | prompt | popup | pop-up | modal | confirmation | [bottom | action] sheet | overlay | popover) [box | dialog | window]`,
  variable: '[@the] [new | runtime | saved | stored] (variable | var) [called | named | with [the] name]',
  period: 'page | month | week | day | year | step | slide | track | song | question',
  bit: '[just] a (bit | little | little bit) [more | further] | slightly | further | [some] more | some | once | halfway | [by] (a | one | half a) (page | screen)',

  tap: 'tap | click | press | touch | hit | push | left-click | single (tap | click) | single-tap | single-click | (left | mouse) click | smash | clic | clik | clck',
  choose: 'select | choose | pick | opt for | go (with | for)',
  type: 'type [in | out] | enter [in] | input | write [down] | key in | insert | put [in] | paste | re-enter | reenter | retype | re-type | provide | introduce | specify | supply | punch in',
  fill: 'fill [in | out | up] | fill-in | populate | complete',
  set: 'set | change | update | switch | adjust | edit | modify',
  go: 'go [back] | navigate [back] | browse | head [over | back] | move | proceed | return | switch [back | over] | (flip | hop) [back | over] | jump [back] | get | come back | goto | nav',
  open: 'open [up] | pull up | visit | view | load | launch | bring up',
  save: 'save | store | remember | capture | record | note [down] | keep | extract | copy | memorize | memorise | grab | read | get',
  verify: `verify | assert | ensure | confirm | validate | expect | check | make (sure | certain) | double-check | double check
    | be sure | observe | notice`,
  buttonVerb:
    'continue | skip | save | cancel | apply | confirm | send | finish | accept | decline | dismiss | close | retry | undo | discard | register | play | pause | subscribe | approve | reject | publish | agree | stop',
  rowVerb: 'delete | remove | edit | archive | share | download | star | unstar | pin | unpin | revoke | duplicate',
  tapVerb: `like | unlike | unfollow | mute | unmute | swap | bookmark | favorite | favourite | skip to | allow | block | unblock
    | shuffle | show | hide | start | run | resume | rewind | flip`,
  signUp: 'sign up | signup | sign-up | register [a [new] (user | account) | an account] | create (an | a new) account',
  quit: 'close | quit | kill | terminate | stop | exit | force (close | quit | stop) | force-close | force-quit | force-stop | shut down',
  logIn: '(log | sign) [back] (in | on) | login | log-in | signin | sign-in | authenticate',
  logOut: '(log | sign) (out | off) | logout | log-out | signout | sign-out',
  userNoun:
    '[@the] (email [address] | e-mail | username | user [name | id] | login | phone [number] | account) [: | =]',
  passwordNoun: '[@the] (password | pass | passcode) [: | =]',

  polite: `please | kindly | now | next , | first [of all] | firstly | second , | secondly | third , | finally | lastly | also | just
    | simply | again | then | and | but | afterwards | afterward | after (that | this) | once (done | there) | from there | immediately
    | quickly | (can | could | would | will) you | (go ahead | find | locate) and | let's | let us | make sure to | be sure to | remember to
    | (try | attempt | need | want | have) to | (action | step | do) (: | -)
    | (ok | okay | alright | never mind | actually) , | so | next up | at this point | once (you're | you are) there | (i'd | i would) like you to
    | (i | we | you) (want | need | have) to | if all (went | goes) well | to (start | begin | finish) [with] , | subsequently | following that | right away
    | manually | directly | carefully | slowly | gently | somehow | feel free to | (don't | do not) forget to | it's time to | you'll (want | need) to | pls | plz
    | please to | change (your | my) mind and | this time | the next (step | thing [to do]) is [to] | next step is [to] | all (you | we) (need | have) to do is 
    | (user action | test step | instruction | task) : | when (ready | done | finished) , | in the end , | at the end ,`,
  person: `i | we | you | they | he | she | [the | a] [new | test] (user | customer | visitor | shopper | guest | tester | admin | agent | holder)`,

  adverb:
    'still | now | also | then | again | currently | already | immediately | eventually | automatically | clearly | both | instantly | successfully | definitely | indeed | really | completely | actually',
  must: 'should | must | will | shall | can | (needs | need | has | have | ought) to',
  mustNot:
    "(should | must | will | shall | can) (not | never | no longer) | shouldn't | mustn't | won't | can't | cannot",
  visible: `visible | [being] (shown | displayed | listed | rendered | offered | presented) | showing | displaying | present | there | seen | found | available | suggested
    | loaded | in view | on [the] screen | appearing | display | appear | appeared | coming [up] | on offer`,
  hidden: 'hidden | gone | invisible | absent | missing | removed | deleted | dismissed | filtered out',
  appear: 'appear~ | exist~ | show~ [up] | display~ | pop~ up | come~ (up | on [the] screen) | load~ | render~',
  vanish: 'disappear~ | vanish~ | go~ away | close~ | hide~ | fade~ [out | away]',
  show: 'show~ | display~ | contain~ | include~ | list~ | mention~ | say~ | read~ | states | holds | indicate~ | ask~ | warn~ | announce~ | previews',
  see: 'see~ | notice~',
  saying: `: | - | saying [that] | stating [that] | reading | asking | containing | mentioning | with [the] [text | message | words]
    | (that | which) (says | reads | states | contains | mentions)`,
  taken:
    '(redirected | navigate | redirect | taken | brought | sent | navigated | directed | returned | routed | forwarded | moved) [back] to | (kept | left) on | [back] (on | at | in) | viewing',
  anymore: 'anymore | any more | any longer | again | yet | at all | now | by default | too | as well | successfully',
  rows: 'items | matches | rows | todos | tasks | results | products | orders | entries | records',
  url: "[the] [current | page | page's | browser | browser's] (url | path | route | url path | address bar)",
  title: "[the] [current] [page | page's | browser [tab] | tab | document | window | screen] title [of @page]",
  request: '[a | an | the] [network | api | http | xhr]',
};

const MEANINGS = {
  gesture: [
    [
      'doubleTap',
      'double (tap~ | click~ | press~) | double-tap | double-click | dblclick | dbl-click | dbl click | doubletap | doubleclick',
    ],
    [
      'longPress',
      `long (press~ | tap~ | click~) | long-press | long-tap | long-click | longpress | hold [down | (your | a) finger]
        | (press | tap | touch | click) (and | &) hold~ [down] | press-and-hold | tap-and-hold`,
    ],
    ['rightClick', 'right (click~ | tap~) | right-click | rightclick | secondary click | context-click'],
    [
      'hover',
      'hover [[with] the (mouse | cursor | pointer)] | mouse over | mouseover | (move | point | put | place) [the | your] (mouse | cursor | pointer) (over | to | at | on)',
    ],
    ['tap', '@tap | focus | (put | place) [the] (cursor | focus) in'],
  ],
  folding: [
    [true, 'expand | unfold | uncollapse'],
    [false, 'collapse | fold [up]'],
  ],
  limit: [
    ['minimum', 'min | minimum | lowest | [far] left | down'],
    ['50%', 'middle | center | centre | halfway [point] | half way | half'],
    ['maximum', 'max | maximum | highest | [far] right | up'],
  ],
  direction: [
    ['up', 'up | upward | upwards | back up | from [the] bottom to [the] top'],
    ['down', 'down | downward | downwards | back down | from [the] top to [the] bottom'],
    ['left', '[to [the]] left | leftward | leftwards | from [the] right to [the] left'],
    ['right', '[to [the]] right | rightward | rightwards | from [the] left to [the] right'],
  ],
  edge: [
    ['up', '[the] [very] (top | start | beginning)'],
    ['down', '[the] [very] (bottom | end)'],
  ],
  onOff: [
    [true, 'on | back on'],
    [false, 'off | back off'],
  ],
  switching: [
    [
      true,
      'check [off] | tick [off] | enable | activate | re-enable | (turn | switch | toggle | flip) [back] on | opt in (to | for) | opt into',
    ],
    [
      false,
      'uncheck | un-check | untick | un-tick | disable | deactivate | deselect | unselect | unmark | (turn | switch | toggle | flip) [back] off | opt out (of | from)',
    ],
  ],
  done: [
    [false, 'not (done | complete | completed) | incomplete | undone | active | unchecked | unticked'],
    [true, 'done | complete | completed | finished | checked | ticked'],
  ],
  accepting: [
    [
      true,
      'accept | confirm | allow | approve | ok | okay | acknowledge | grant | agree to | (say | answer) yes (to | in | on)',
    ],
    [
      false,
      `dismiss | cancel [out of] | deny | decline | reject | close [out [of]] | refuse | (don't | do not) allow | get rid of | exit
        | back out of | (say | answer) no (to | in | on)`,
    ],
  ],
  granting: [
    [true, 'grant | allow | give'],
    [false, "deny | revoke | refuse | block | (don't | do not) allow"],
  ],
  permission: [
    ['camera', 'camera'],
    ['location', 'location | gps | geolocation'],
    ['notifications', '[push] notification~'],
    ['microphone', 'microphone | mic'],
    ['photos', 'photo~ | photo library | gallery'],
    ['contacts', 'contact~'],
  ],
  orientation: [
    ['portrait', 'portrait'],
    ['landscape', 'landscape'],
  ],
  scheme: [
    ['light', 'light'],
    ['dark', 'dark'],
  ],
  generator: [
    ['email', '(email | e-mail | mail) [address]'],
    ['firstName', '(first | given) name | firstname'],
    ['lastName', '(last | family) name | surname | lastname'],
    ['username', 'username | user name | handle | nickname'],
    ['name', '[full] name'],
    ['password', 'password'],
    ['phone', '(phone | mobile | telephone) [number]'],
    ['number', 'number | integer'],
    ['word', 'word | string | text | value | title'],
    ['uuid', 'uuid | guid | id | identifier'],
  ],
  channel: [
    ['email', 'email | e-mail | mail | inbox'],
    ['sms', 'sms [message] | text [message] | phone'],
  ],
  sent: [
    ['code', 'code | otp [code] | pin | passcode | one-time password'],
    ['link', 'link | url'],
  ],

  // In `is` and `does`, the meaning is whether the claim is negated.
  is: [
    [
      true,
      `(is | are | am | was | were) [@adverb] (not | no longer | never) [being] | isn't | aren't | wasn't | weren't | (not to | to not) be
        | @mustNot be | ((has | have) not | hasn't | haven't) been | (does not | doesn't) (get | become)`,
    ],
    [
      false,
      `(is | are | am | was | were | get~ | become~ | remain~ | stay~ | (has | have) [@adverb] (been | become)) [@adverb]
        | (@must | to) [@adverb] (be | become | get | remain | stay) [@adverb]`,
    ],
  ],
  does: [
    [true, "(does | do | did) not | doesn't | don't | didn't | no longer | never | @mustNot | not to | to not"],
    [false, '[@must | to | does | do | (am | is | are | should [be]) able to] [@adverb]'],
  ],
  // A state, and whether the word says the opposite of it.
  state: [
    [['enabled', false], 'enabled | enable | clickable | tappable | pressable'],
    [['enabled', true], 'disabled | disable | (greyed | grayed) [out] | greyed-out | grayed-out | unclickable'],
    [
      ['checked', false],
      'checked [off] | ticked [off] | [turned | switched | toggled] on | marked [as] (done | complete | completed | checked)',
    ],
    [['checked', true], 'unchecked | unticked | unmarked | [turned | switched | toggled] off'],
    [
      ['selected', false],
      'selected | chosen | picked | preselected | pre-selected | highlighted | the (active | selected | current | highlighted | chosen) (tab | one | filter | option)',
    ],
    [['selected', true], 'unselected | deselected'],
    [['focused', false], 'focused | focussed | in focus'],
    [['expanded', false], 'expanded'],
    [['expanded', true], 'collapsed'],
    [['empty', false], 'empty | blank | cleared | emptied'],
    [['empty', true], 'filled [in | out] | populated | pre-filled | prefilled | non-empty'],
    [['invalid', false], '[marked [as] | (flagged | highlighted | shown) as] invalid'],
    [['required', false], 'marked [as] (required | mandatory)'],
    [['required', true], '[marked [as]] optional'],
    [['readOnly', false], 'read-only | readonly | read only | uneditable'],
    [['readOnly', true], 'editable'],
    [['masked', false], 'masked | obscured | (shown | displayed) as (dots | bullets | asterisks)'],
    [['masked', true], 'unmasked | [shown | displayed | visible] (in | as) (plain | clear) text'],
    [
      ['struckThrough', false],
      '(struck | crossed | striked) (through | out | off) | struck-through | crossed-out | strikethrough',
    ],
  ],
  comparing: [
    ['startsWith', '(start~ | begin~) with'],
    ['endsWith', 'end~ (with | in)'],
    [
      'equals',
      'equal~ [to] | match~ | = | == | (has | have) [the | a] value [of] | turn~ into | go~ back to | come~ to | amount~ to | (default~ | switch~ | change~ | update~ | reset~) to | (has | have) (changed | updated) to',
    ],
    ['contains', '@show'],
  ],
  bound: [
    ['atLeast', 'at least | no (fewer | less) than | a minimum of'],
    ['atMost', 'at most | no more than | up to | a maximum of'],
    ['moreThan', 'more than | over | greater than'],
    ['fewerThan', '(fewer | less) than | under'],
    ['exactly', '[exactly | only | just | a total of]'],
  ],
  exceeding: [
    [['moreThan', false], '(more | greater | higher | larger | bigger) than | over | above | >'],
    [['lessThan', false], '(less | lower | smaller | fewer | cheaper) than | under | below | <'],
    [['lessThan', true], 'at least | no less than | greater than or equal to | >= | ≥'],
    [['moreThan', true], 'at most | no more than | less than or equal to | <= | ≤'],
  ],
  tone: [
    [
      'error',
      '[validation | inline] error [message | text | banner | toast | alert | notification] | [validation | inline] errors | (error | validation | failure) message~',
    ],
    ['warning', '[validation | inline] warning [message | text | banner | toast | alert | notification] | warnings'],
    [
      'success',
      '(success | confirmation) (message | toast | banner | notification | snackbar | notice) | success alert',
    ],
    [
      'any',
      '(toast | snackbar | snack bar) [message | notification] | [little | small | short | brief | empty state | status] message | notification | notice',
    ],
  ],
  sequence: [
    ['before', '[directly | right | immediately | just] (before | above) | ahead of'],
    ['after', '[directly | right | immediately | just] (after | below | under | beneath | underneath)'],
  ],
  sorting: [
    [
      'ascending',
      'ascending | asc | increasing | a-z | a to z | low to high | lowest to highest | (lowest | smallest | youngest | shortest) first',
    ],
    [
      'descending',
      'descending | desc | decreasing | z-a | z to a | high to low | highest to lowest | (highest | largest | biggest | longest) first',
    ],
  ],
  // An order that says what it goes by.
  ranking: [
    [['name', 'descending'], '[in] reverse alphabetical order | [alphabetically] [from] (z-a | z to a)'],
    [['name', 'ascending'], 'alphabetically | [in] alphabetical order | [alphabetically] [from] (a-z | a to z)'],
    [['date', 'descending'], '(newest | latest | most recent) [first] | [from] newest to oldest'],
    [['date', 'ascending'], 'oldest [first] | [from] oldest to newest | chronologically'],
    [['price', 'ascending'], 'cheapest [first] | [from] (cheapest | least expensive) to most expensive'],
    [['price', 'descending'], 'most expensive first | [from] most expensive to (cheapest | least expensive)'],
  ],
  trend: [
    [
      1,
      'increase~ | increment~ | go~ up | grow~ | went up | rose | climb~ | rise~ | jump~ | [is | has] (increased | incremented | gone up | risen)',
    ],
    [
      -1,
      'decrease~ | decrement~ | go~ down | drop~ | went down | fell | fall~ | shrink~ | [is | has] (decreased | decremented | reduced | dropped | gone down)',
    ],
  ],
  changing: [
    [1, 'increase | increment | raise | bump [up]'],
    [-1, 'decrease | decrement | reduce | lower'],
  ],
  position: [
    ['first', '(at | on) [the] [very] top'],
    ...['first', 'second', 'third', 'fourth', 'fifth'].map((place, at): [string, string] => [
      place,
      `[the] ${place} | (number | in position) ${at + 1} | in [the] ${place} (position | spot)`,
    ]),
    ['last', '[the] last | at the [very] (bottom | end)'],
  ],
  session: [
    ['signed in', 'in | on'],
    ['signed out', 'out | off'],
  ],
  result:
    `verified confirmed placed saved created updated submitted sent applied added completed cancelled canceled changed reset
    uploaded published registered activated accepted approved booked paid processed received scheduled subscribed copied successful`
      .split(/\s+/)
      .map((result): [string, string] => [result, result]),
  method: [
    ['GET', 'get'],
    ['POST', 'post'],
    ['PUT', 'put'],
    ['PATCH', 'patch'],
    ['DELETE', 'delete'],
  ],
} as const;

export const LEXICON = { classes: CLASSES, meanings: MEANINGS };

export type Meanings = { [Name in keyof typeof MEANINGS]: (typeof MEANINGS)[Name][number][0] };
