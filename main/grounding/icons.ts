import { list, set } from './vocabulary.ts';

export interface Icon {
  /** What people and icon sets call the picture, and the characters that draw it. */
  looks: string[];
  /** What it is labelled, the likeliest first. */
  means: string[];
  /** Pictures that go by its name, although it does not go by theirs. */
  covers: string[];
}

/**
 * Follows a picture's name in the clue of an icon that is known only by its shape. That clue is the whole name of the
 * picture, but only part of a name for what the picture means. So "the trash icon" finds it, and "Delete" prefers any label.
 */
export const BY_SHAPE = 'lookalike';

/** The pictures here that are known by their shapes. */
const SHAPES = new Set(
  list(`hamburger, kebab, ellipsis, cross, plus, minus, magnifier, trash, pencil, gear, bell, heart, star, house, person,
    funnel, eye, checkmark, arrow left, arrow right, arrow up, arrow down, chevron left, chevron right, chevron up,
    chevron down, paperplane, info, question, calendar, padlock, envelope, ribbon, camera, paperclip`),
);

const icon = (looks: string, means: string, covers: string[] = []): Icon => ({
  looks: list(looks),
  means: list(means),
  covers: [...covers, ...list(looks).flatMap((look) => (SHAPES.has(look) ? `${look} ${BY_SHAPE}` : []))],
});

const MENU_TOGGLES = list(`toggler, menu toggle, sidebar toggle, nav toggle, hamburger ${BY_SHAPE}`);

/** Pictures whose names are labels in their own right: "Tap Calendar" is not for the Date icon. */
export const ALSO_LABELS =
  set(`calendar camera clock phone gallery folder keyboard speaker people chart graph compass target
  flag pin star bookmark power off exit sync redo marker clip lens loop point question check printer clipboard fingerprint
  barcode gps lock user comment gift cloud shield layer brush palette headphone`);

export const ICONS: Icon[] = [
  icon(
    `three dots, 3 dots, three dot, 3 dot, three dotted, dots, three vertical dots, three horizontal dots, vertical dots,
     horizontal dots, kebab, meatball, ellipsis, vertical ellipsis, horizontal ellipsis, triple dot, dotted, overflow,
     actions menu, action menu, options menu, context menu, more menu, more vert, more horiz, ellipsis v, ellipsis h, ⋮, ⋯, …, ..., •••`,
    'more options, more, actions, more actions, options, menu, other options, settings and more, customize and control',
  ),
  icon(
    `hamburger, burger, three lines, 3 lines, three line, three bars, three horizontal lines, three stripes, bars,
     line 3 horizontal, ☰, ≡`,
    'menu, navigation drawer, navigation menu, drawer, navigation, side menu, sidebar, main menu, nav drawer, show roots',
    MENU_TOGGLES,
  ),
  icon(
    'side menu, navigation drawer, nav drawer, drawer, navigation menu, sidebar, main menu',
    'navigation drawer, navigation menu, drawer, side menu, sidebar, main menu, menu, navigation',
    [...MENU_TOGGLES, 'hamburger', 'burger', 'bars', '☰'],
  ),
  icon(
    'menu',
    'main menu, navigation drawer, navigation menu, navigation, drawer, more options, more actions, options, more',
    [...MENU_TOGGLES, ...list('ellipsis v, ellipsis h, ellipsis, more vert, more horiz, dots vertical, kebab, ⋮, ⋯')],
  ),
  icon(
    'arrow, chevron',
    'arrow, expand, collapse, back, next, forward, previous, send, go, more results',
    list('›, ‹, >, <, →, ←, ▼, ▾, ⌄, ▲'),
  ),
  icon('account', 'profile'),
  icon('compose', 'compose, new message, new chat, write, create'),
  icon('profile', 'account'),
  icon('user menu, profile menu, account menu', 'account menu, profile menu, user menu, account'),
  icon('gear, cog, cogwheel, gear wheel, gearshape, ⚙', 'settings'),
  icon('wrench, spanner, 🔧', 'tools, settings'),
  icon(
    'trash, trash can, trashcan, trash bin, bin, garbage, dustbin, garbage can, garbage bin, recycle bin, wastebasket, 🗑',
    'delete, discard',
  ),
  icon('x, cross, xmark, x mark, cross mark, times, ×, ✕, ✖, ✗, ╳, ❌, ⨯', 'close, clear, cancel', ['saltire']),
  icon('plus, +, ＋, ➕', 'add, new, increase, create, compose, zoom in, insert'),
  icon('minus, -, −, –, ➖', 'decrease, subtract, collapse, remove, zoom out'),
  icon('fab, floating action, floating, floating plus, floating add', 'add, new, create, compose'),
  icon('magnifying glass, magnifyingglass, magnifier, magnifying, magnify, loupe, lens, 🔍, 🔎', 'search'),
  icon('pencil, pen, square and pencil, ✎, ✏', 'edit, compose, rename, write, modify'),
  icon(
    `back arrow, left arrow, arrow left, arrow back, left chevron, chevron left, back chevron, chevron backward,
     chevron back, angle left, previous arrow, ←, ‹, <, ⬅`,
    'back, previous',
  ),
  icon(
    `forward arrow, right arrow, arrow right, arrow forward, next arrow, right chevron, chevron right, chevron forward,
     angle right, →, ›, >, ➡`,
    'next, forward',
  ),
  icon(
    'down arrow, arrow down, chevron down, down chevron, angle down, dropdown arrow, caret, expand more, ↓, ▼, ▾, ⌄',
    'expand, collapse, move down, minimize, dropdown, downvote, decrease',
  ),
  icon(
    'up arrow, arrow up, chevron up, up chevron, angle up, expand less, ↑, ▲, ▴',
    'collapse, move up, upvote, navigate up, increase',
  ),
  icon('heart, ♥, ♡, ❤', 'like, favorite, wishlist, love, add to wishlist'),
  icon('star, ★, ☆, ⭐', 'favorite, bookmark, rate', ['*']),
  ...['star, ★, ☆, ⭐', 'heart, ♥, ♡, ❤'].map((looks) => icon(looks, 'add to favorites, mark as favorite')),
  icon('bookmark, ribbon, 🔖', 'bookmark, save, save for later, add to saved, add to reading list'),
  icon('thumbs up, thumb up, thumbsup, 👍', 'like, upvote'),
  icon('thumbs down, thumb down, thumbsdown, 👎', 'dislike, downvote'),
  icon('bell, 🔔', 'notifications, alerts, reminders'),
  icon('house, 🏠, ⌂', 'home'),
  icon(
    'avatar, person, user, user avatar, profile avatar, account avatar, profile picture, profile photo, silhouette, 👤',
    'profile, account, signed in, user menu, account menu, profile menu',
  ),
  icon('people, 👥', 'contacts, friends, members, groups, community'),
  icon('check, checkmark, check mark, tick, ✓, ✔', 'done, confirm, save, ok, apply, accept'),
  icon('paper plane, paper airplane, paperplane, send arrow, ➤', 'send'),
  icon('dm, direct message', 'messages, inbox, chat'),
  icon('paperclip, paper clip, clip, 📎', 'attach, attachment, add attachment'),
  icon('funnel, line 3 horizontal decrease', 'filter'),
  icon(
    'eye, eyeball, eye slash, eye off, 👁, 🙈',
    'show password, view, preview, hide password, password visibility, visibility, reveal, show',
  ),
  icon('question mark, questionmark, question, ?, ❓', 'help'),
  icon('i, info, ℹ, ⓘ', 'info, about, details, more info'),
  icon('circular arrow, sync, redo, rotate right, arrow clockwise, ↻, ⟳, 🔄', 'refresh'),
  icon('floppy, floppy disk, 💾', 'save'),
  icon('microphone, 🎤', 'voice search, voice, dictate, record, speak, voice input, search by voice, dictation'),
  icon('camera, 📷', 'take photo, scan, add photo, capture, lens, google lens'),
  icon('video camera, camcorder, videocam, 📹', 'video call, video, record video, facetime'),
  icon('gallery, 🖼', 'photos, images, choose photo, add image'),
  icon('envelope, ✉, 📧', 'email, mail, inbox, messages'),
  icon('speech bubble, bubble, comments, 💬', 'chat, comments, messages'),
  icon('pin, map pin, mappin, location pin, marker, map marker, 📍', 'location, map, show on map'),
  icon('crosshair, gps, target', 'my location, current location, locate'),
  icon('speaker, 🔊', 'volume, sound, mute, audio'),
  icon('play arrow, ▶, ►', 'play'),
  icon('triangle', 'play', list('▶, ►, ▲, △')),
  icon('⏸', 'pause'),
  icon('⏭, skip forward, fast forward', 'next'),
  icon('⏮, skip back, skip backward', 'previous'),
  icon('🛒, 🛍', 'cart'),
  icon('folder, 📁', 'open, browse, files'),
  icon('keyboard, ⌨', 'text input, switch to text input, switch to input'),
  icon('printer, 🖨', 'print'),
  icon('decimal point, decimal, dot, point, period, .', 'decimal'),
  icon('equals, equal, =', 'equals'),
  icon('multiply, multiplication, times, asterisk, *, ×', 'multiply'),
  icon('divide, division, slash, ÷, /', 'divide'),
  icon('percent, percentage, %', 'percent'),
  icon('hash, pound, #', 'pound'),
  icon('c, ac, ce', 'clear, all clear'),
  icon('padlock, lock, 🔒', 'lock, secure, site information'),
  icon('globe, 🌐, 🌍, 🌎, 🌏', 'language, browser, translate, website'),
  icon('moon, 🌙', 'dark mode, dark theme, theme'),
  icon('sun, ☀', 'light mode, light theme, theme, brightness'),
  icon('backspace, delete left, ⌫', 'delete'),
  icon('phone, handset, 📞', 'call, voice call, audio call, dial'),
  icon('shuffle, crossed arrows, 🔀', 'shuffle'),
  icon('loop, 🔁', 'repeat'),
  icon('swap arrows, two arrows, double arrow, ⇄, ⇅', 'swap, reverse'),
  icon('flag, 🚩', 'report'),
  icon('calendar, 📅', 'date, pick date, choose date, select date, date picker'),
  icon('clock, 🕐', 'time, history, recent, timer, schedule'),
  icon('sliders, tune, slider horizontal 3', 'filter, adjust'),
  icon('smiley, smiley face, emoji, emoticon, 🙂, 😊', 'emoji, sticker, react'),
  icon('square and arrow up, share arrow', 'share'),
  icon('square and arrow down, download arrow', 'download'),
  icon('clipboard, doc on doc, content copy, 📋', 'copy, paste'),
  icon('power, power off, off, door, exit', 'sign out, power, shut down, power menu'),
  icon('qr, qr code, qrcode, barcode', 'scan, scanner'),
  icon('lightning, lightning bolt, bolt, torch, ⚡', 'flash, flashlight'),
  icon('chart, graph, bar chart, 📊, 📈', 'statistics, analytics, reports, insights'),
  icon('compass, 🧭', 'explore, discover'),
  icon('chromecast, airplay', 'cast'),
  icon('fingerprint', 'biometrics, touch id'),
  icon('cc', 'subtitles, closed captions'),
  icon('music note, musical note, 🎵', 'music, audio'),
  icon('scissors, ✂', 'cut, trim, crop'),
  icon('brush, paintbrush, palette, 🎨', 'draw, theme, color, background'),
  icon('pushpin, thumbtack, 📌', 'pin, unpin'),
  icon('gift, gift box, present, 🎁', 'rewards, gifts, offers'),
  icon('trophy, 🏆', 'leaderboard, achievements'),
  icon('crown, diamond, 👑', 'premium, upgrade, pro'),
  icon('headphones, headset, 🎧', 'support, listen, audio'),
  icon('shield, 🛡', 'security, privacy, protection'),
  icon('cloud, ☁', 'sync, backup, upload'),
  icon('chain, chain link, 🔗', 'link, copy link'),
  icon('curved arrow, reply arrow, ↩', 'reply, undo'),
  icon('expand arrows, four corners, ⛶', 'full screen, expand'),
  icon('nine dots, 9 dots, waffle, dot grid', 'apps, keypad, dial pad'),
  icon('layers, stack', 'map type, layers'),
  icon('dice, 🎲', 'random'),
  icon('bulb, light bulb, lightbulb, 💡', 'hint, tips, ideas'),
  icon('bug, ladybug, beetle, 🐛, 🐞', 'debug, report bug, bug report'),
  icon('key, 🔑', 'password, passkey'),
  icon('google lens, lens', 'camera search, image search, search by image, visual search'),
  icon('grip, drag handle', 'reorder, drag'),
];
