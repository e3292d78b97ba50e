import { type ReactNode, useEffect } from 'react';
import { type Flow, suiteOf } from '../../../main/domain/project.ts';
import { HookSequence } from '../../components/hook-sequence.tsx';
import { client, showError } from '../../lib/api.ts';
import { useSteady } from '../../lib/steady.ts';
import type { Draft } from '../../state/drafts.ts';
import { useContent } from '../../state/project.ts';
import { useTarget } from '../../state/target.ts';
import { StepsEditor } from '../steps/steps-editor.tsx';
import { LastRun } from './last-run.tsx';
import { useLastRun } from './use-last-run.ts';
import { useVariables } from './use-variables.ts';

/** Starting a browser would slow the editor's own start. */
const WARM_UP_AFTER_MS = 1500;

export function StepsTab({ draft: { value: flow, edit } }: { draft: Draft<Flow> }): ReactNode {
  const suite = suiteOf(useContent(), flow);
  const variables = useSteady(useVariables(flow, suite));
  const lastRun = useLastRun(flow.id);
  const isWeb = useTarget().app?.platform === 'web';
  useEffect(() => {
    const timer = setTimeout(() => isWeb && client.mirror.warmUp.mutate().catch(showError), WARM_UP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isWeb]);

  return (
    <>
      <div className="flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto px-6 py-3">
        <HookSequence
          ownerId={flow.id}
          position="setup"
          slugs={flow.setupHooks}
          onChange={(setupHooks) => edit({ setupHooks })}
        />
        <StepsEditor
          isFlow
          id={flow.id}
          value={flow.instructions}
          onChange={(instructions) => edit({ instructions })}
          variables={variables}
          mayGainVariables={suite !== undefined || flow.setupHooks.length > 0}
          lastRun={lastRun}
        />
        <HookSequence
          ownerId={flow.id}
          position="teardown"
          slugs={flow.teardownHooks}
          onChange={(teardownHooks) => edit({ teardownHooks })}
        />
      </div>
      <LastRun flowId={flow.id} />
    </>
  );
}
