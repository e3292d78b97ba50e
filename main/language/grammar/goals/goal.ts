import type { Command, Goal } from '../../../domain/step.ts';

export const goal = (wanted: Goal): Command => ({ kind: 'goal', goal: wanted });
