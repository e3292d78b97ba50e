import * as z from 'zod/mini';

const LOOKING = ['scroll_down', 'scroll_up', 'wait'] as const;
const ACTING = ['tap', 'long_press', 'type', 'set', 'press_enter', 'swipe_left', 'swipe_right', 'back'] as const;
const VERDICTS = ['pass', 'fail'] as const;
const BY_EYE = ['pass_by_eye', 'fail_by_eye'] as const;

export type ModelAction = (typeof LOOKING | typeof ACTING | typeof VERDICTS | typeof BY_EYE)[number] | 'unfinished';

/** What the model is asked for: the next action, a verdict on a claim, or whether its last action has finished the step. */
export type Duty = 'act' | 'check' | 'review';

export interface Reply {
  reason: string;
  action: ModelAction;
  element: number | null;
  text: string | null;
}

/** A check may look around, but not change anything. */
export function actionsFor(duty: Duty, hasVision: boolean): ModelAction[] {
  const verdicts = [...VERDICTS, ...(hasVision ? BY_EYE : [])];
  if (duty === 'review') return [...verdicts, 'unfinished'];
  return [...(duty === 'act' ? ACTING : []), ...LOOKING, ...verdicts];
}

/** LM Studio's MLX engine refuses a list of types. */
const nullable = (type: string): object => ({ anyOf: [{ type }, { type: 'null' }] });

export function replySchema(actions: ModelAction[]): object {
  return {
    type: 'object',
    properties: {
      reason: { type: 'string', maxLength: 300 },
      action: { type: 'string', enum: actions },
      element: nullable('integer'),
      text: nullable('string'),
    },
    required: ['reason', 'action', 'element', 'text'],
    additionalProperties: false,
  };
}

/** Undefined for an answer that breaks the schema. Not every server enforces it. */
export function parseReply(answer: unknown, actions: ModelAction[]): Reply | undefined {
  const shape = z.object({
    reason: z.nullish(z.string()),
    action: z.enum(actions),
    element: z.nullish(z.int()),
    text: z.nullish(z.string()),
  });
  const { data } = shape.safeParse(answer);
  return (
    data && { reason: data.reason ?? '', action: data.action, element: data.element ?? null, text: data.text ?? null }
  );
}
