// Everyday goals, which a skill works out from the screen.
import { ACCOUNT } from './goals/account.ts';
import { FORMS } from './goals/forms.ts';
import { LISTING } from './goals/listing.ts';
import { SEARCHING } from './goals/searching.ts';
import { SHOPPING } from './goals/shopping.ts';
import type { CommandRule } from './readers.ts';

export { FIELD_LIST } from './goals/forms.ts';
export { NAVIGATION, PRECONDITIONS, TAP_PATH } from './goals/navigation.ts';

export const GOALS: CommandRule[] = [...ACCOUNT, ...SEARCHING, ...FORMS, ...SHOPPING, ...LISTING];
