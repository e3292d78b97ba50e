// What icon sets call the everyday icons.

/** By the clue that the icon is given. A name may begin with its set, where sets use it for different pictures. */
const NAMES: Record<string, string> = {
  hamburger:
    'menu(?<!tabler:menu)|(tabler|eva):menu-2|dehaze|bars(-3)?|(bi|ph):list|hamburger-menu|menu-hamburger|three-bars|fluent:navigation|navicon',
  kebab:
    'more-vert(ical)?|(three-)?dots(-three)?(-outline)?-vertical|(ellipsis|kebab|overflow-menu)-vertical|dots-vertical-rounded|(ri|mingcute):more-2|ellipsis-v|ant-design:more',
  ellipsis:
    'more-horiz(ontal)?|(three-)?dots(-three)?(-horizontal)?|ellipsis(-horizontal)?|(kebab|overflow-menu)-horizontal|dots-horizontal-rounded|ellipsis-h|(ri|ion):more|mingcute:more-1',
  cross:
    '(close|x|x-?mark|dismiss|times)(-circled?)?|cross-(1|2|circled)|circle-x(mark)?|window-close(?<=mdi:.*)|highlight-off|(ic|material-symbols):(cancel|clear)',
  plus: '(plus|add)(-circled?)?|circle-plus|control-point|carbon:add-alt',
  minus:
    '(minus|subtract|dash|remove)(-circled?)?|circle-minus|do-not-disturb-on|indeterminate-circle|horizontal-(rule|line)|carbon:subtract-alt',
  magnifier: 'search(-2)?|magnify|magnifying-glass',
  trash:
    'trash(-(2|3|can|simple|alt))?|delete-bin(-\\d)?|(ic|material-symbols|mdi|ant-design|fluent):delete|mingcute:delete(-2)?',
  pencil:
    'pencil(-(1|2|simple|alt|square))?|pen|edit(-(2|3|alt|pencil|square))?|square-pen|pen-to-square|note-pencil|mode-edit|(ion|ic):create',
  gear: 'gear(-six)?|cog(-[68]-tooth)?|settings?|(ri|mingcute):settings-[1-5]|eva:settings-2',
  bell: 'bell(-simple)?|notifications(-none)?|(ri|carbon|mingcute):notification(-[2-4])?|fluent:alert',
  heart: 'heart(-(straight|[23]))?|suit-heart|favorite(-border)?',
  star: 'star(-(border|rate))?|grade',
  cart: 'cart(-?[2-4])?|shopping-cart(-(simple|[12]))?|cart-shopping',
  house: 'home(-(\\d|simple|alt))?|house(-(door|simple|chimney))?',
  person:
    'person(-circle)?|user(-(round|circle|avatar|[1-3]))?|account(-circle)?|circle-user(-round)?|perm-identity|ion:contact',
  share: 'share(-(2|alt|android|ios|nodes|network|social|variant))?|ios-share|bi:box-arrow-up|radix-icons:share-1',
  download: 'download(-(2|simple))?|file-download(?<=ic:.*)|arrow-down-tray|arrow-download|tray-arrow-down',
  upload: 'upload(-(2|simple))?|file-upload(?<=ic:.*)|arrow-up-tray|arrow-upload|tray-arrow-up',
  funnel: 'filter(-(alt|list|variant))?|funnel(-simple)?|ri:filter-[23]',
  refresh:
    'refresh(-c?cw)?|reload|sync|fa-solid:(sync|redo)-alt|arrows?-clockwise|arrow-(path|repeat|sync|rotate-right)|rotate-cw|arrows-rotate|(auto)?renew|loop-(left|right)|cached|fa6-solid:rotate(-right)?',
  eye: 'eye(-(open|off|slash|invisible|none))?|visibility(-off)?|remove-red-eye|carbon:view(-off)?|bx:(show(-alt)?|hide)',
  checkmark: 'check(mark|2)?|done',
  'arrow-left':
    'arrow-(left|back)(-(short|long))?(?<!(ic|material-symbols|eva):arrow-left|tabler:arrow-back)|arrow-(sm|small|narrow|long)-left|left-arrow-alt|west',
  'arrow-right':
    'arrow-(right|forward)(-(short|long))?(?<!(ic|material-symbols|eva):arrow-right|(tabler|fluent):arrow-forward)|arrow-(sm|small|narrow|long)-right|right-arrow-alt|east',
  'arrow-up': 'arrow-up(ward|-short|-long)?(?<!eva:arrow-up)|arrow-(sm|small|narrow|long)-up|up-arrow-alt|north',
  'arrow-down':
    'arrow-down(ward|-short|-long)?(?<!eva:arrow-down)|arrow-(sm|small|narrow|long)-down|down-arrow-alt|south',
  'chevron-left':
    '(chevron|angle|keyboard-arrow|nav-arrow)-(left|back)|arrow-back-ios(-new)?|arrow-left-s|arrow-ios-back|(ph|radix-icons):caret-left|navigate-before|(ant-design|mingcute):left',
  'chevron-right':
    '(chevron|angle|keyboard-arrow|nav-arrow)-(right|forward)|arrow-forward-ios|arrow-right-s|arrow-ios-forward|(ph|radix-icons):caret-right|navigate-next|(ant-design|mingcute):right',
  'chevron-up':
    '(chevron|angle|keyboard-arrow|nav-arrow|caret|arrow-drop)-up|expand-less|mdi:menu-up|eva:arrow-up|arrow-up-s|arrow-ios-upward|(ant-design|mingcute):up',
  'chevron-down':
    '(chevron|angle|keyboard-arrow|nav-arrow|caret|arrow-drop)-down|expand-more|mdi:menu-down|eva:arrow-down|arrow-down-s|arrow-ios-downward|(ant-design|mingcute):down',
  play: 'play(-(arrow|circle))?|player-play|circle-play',
  pause: 'pause(-circle)?|player-pause|circle-pause',
  paperplane: 'send(-(2|horizontal|alt|plane|plane-2|diagonal))?|paper-(air)?plane(-(right|tilt))?',
  info: 'info(rmation)?(-circled?)?|circle-info',
  question: '(help|question(-mark)?)(-circled?)?|circle-(help|question(-mark)?)',
  calendar: 'calendar(-(today|month|days?|blank|ltr|alt|2|range|date-range|clear))?|date-range|ic:event',
  copy: '(content-|file-)?copy(-simple)?|document-duplicate|checkbox-multiple-blank',
  padlock: 'lock(-(closed|simple|alt|keyhole|2))?|locked|https',
  envelope: 'e?mail|envelope(-(closed|simple))?',
  logout:
    'log-?out|sign-out(-alt)?|(arrow-)?right-from-bracket|box-arrow-right|arrow-right-(start-)?on-rectangle|logout-box-r|(ion|radix-icons):exit',
  ribbon: 'bookmark(-(simple|border))?',
  camera: 'camera(-(alt|[2-4]))?(?<!(ic|material-symbols):camera)|photo-camera',
  paperclip: 'paper-?clip|attach(-file)?|(ri|carbon|iconoir|mingcute):attachment(-2)?',
};

const PATTERNS = Object.entries(NAMES).map(([clue, names]) => [clue, new RegExp(`(^|:)(${names})$`)] as const);
const STYLE =
  /(?<=^ic:)(baseline|outline|round|sharp|twotone)-|(?<=^bx:)bxs-|(-(\d\d|outlined?|rounded|sharp|solid|fill(ed)?|bold|light|thin|duotone|twotone|regular|line|lg|large|small|mini))+$/g;

/** The clue for an icon, which is named as in `mdi:menu`; empty if it is no everyday icon. */
export function clueFor(name: string): string {
  const plain = name.replace(STYLE, '');
  return PATTERNS.find(([, pattern]) => pattern.test(plain))?.[0] ?? '';
}
