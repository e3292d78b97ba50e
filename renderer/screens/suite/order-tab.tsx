import { useQuery } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, FilePlus, GripVertical, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Suite } from '../../../main/domain/project.ts';
import { Button, IconButton } from '../../components/button.tsx';
import { TextArea } from '../../components/form.tsx';
import { HookSequence } from '../../components/hook-sequence.tsx';
import { Picker, Select } from '../../components/picker.tsx';
import { StatusIcon } from '../../components/status.tsx';
import { VirtualList } from '../../components/virtual-list.tsx';
import { api } from '../../lib/api.ts';
import { moved, useSortable } from '../../lib/sortable.ts';
import { type Draft, saveDrafts } from '../../state/drafts.ts';
import { useContent, useScope } from '../../state/project.ts';
import { askForFlow } from '../flow/create.ts';

/** All that a suite does, from top to bottom in the order in which it runs. */
export function SuiteOrder({ draft }: { draft: Draft<Suite> }): ReactNode {
  const { value: suite, edit } = draft;
  return (
    <div className="flex min-h-0 max-w-4xl flex-col gap-2 px-6 py-4">
      <HookSequence
        ownerId={suite.id}
        position="setup"
        slugs={suite.setupHooks}
        onChange={(setupHooks) => edit({ setupHooks })}
      />
      <SignIn draft={draft} />
      <Members draft={draft} />
      <HookSequence
        ownerId={suite.id}
        position="teardown"
        slugs={suite.teardownHooks}
        onChange={(teardownHooks) => edit({ teardownHooks })}
      />
    </div>
  );
}

function SignIn({ draft: { value: suite, edit } }: { draft: Draft<Suite> }): ReactNode {
  const choices = [
    { id: 'own', label: 'With steps written here', current: !suite.setupFlow, run: () => edit({ setupFlow: null }) },
    ...useContent().flows.map(({ id, key, name }) => ({
      id,
      label: name,
      group: 'With a flow',
      current: key === suite.setupFlow,
      run: () => edit({ setupFlow: key, flows: suite.flows.filter((member) => member !== key) }),
    })),
  ];
  return (
    <div className="flex shrink-0 gap-2">
      <span className="w-16 shrink-0 leading-7 text-muted">Sign-in</span>
      <div className="flex min-w-0 flex-1 flex-col items-start gap-2">
        <Select label="Sign in" choices={choices} />
        {!suite.setupFlow && (
          <TextArea
            aria-label="Sign-in steps"
            placeholder={
              'Run once, before the first flow. For example:\nLog in with ${env:TEST_EMAIL} and ${env:TEST_PASSWORD}'
            }
            value={suite.authInstructions}
            onChange={(event) => edit({ authInstructions: event.target.value })}
            className="max-h-40"
          />
        )}
      </div>
    </div>
  );
}

function Members({ draft: { value: suite, edit } }: { draft: Draft<Suite> }): ReactNode {
  const scope = useScope();
  const { flows } = useContent();
  const health = useQuery(api.runs.health.queryOptions(scope)).data;
  const move = (from: number, to: number): void => edit({ flows: moved(suite.flows, from, to) });
  const sortable = useSortable(move);
  const byKey = new Map(flows.map((flow) => [flow.key, flow]));
  const taken = new Set([suite.setupFlow, ...suite.flows]);
  const others = flows
    .filter(({ key }) => !taken.has(key))
    .map(({ id, key, name }) => ({ id, label: name, run: () => edit({ flows: [...suite.flows, key] }) }));

  return (
    <div className="my-1 flex min-h-24 flex-col overflow-hidden rounded-lg border">
      {suite.flows.length === 0 && (
        <p className="border-b px-4 py-5 text-muted">
          No flows yet. They run in order, and each goes on from the screen that the last one left.
        </p>
      )}
      <VirtualList
        label="Flows in this suite"
        items={suite.flows}
        rowHeight={40}
        keyOf={(key) => key}
        className="flex-auto!"
      >
        {(key, index) => {
          const flow = byKey.get(key);
          const name = flow?.name ?? `${key} (missing)`;
          return (
            <div
              {...sortable(index)}
              className="group flex h-full items-center gap-2 border-b px-2 data-drop:bg-accent-soft"
            >
              <GripVertical className="cursor-grab text-faint" />
              <StatusIcon status={flow && health?.[flow.id]?.recent[0]?.status} />
              <Link
                href={`/flows/${flow?.id}`}
                draggable={false}
                className="mr-auto truncate text-base hover:underline"
              >
                {name}
              </Link>
              <div className="flex opacity-0 group-focus-within:opacity-100 group-hover:opacity-100">
                <IconButton icon={ArrowUp} label={`Run ${name} earlier`} onClick={() => move(index, index - 1)} />
                <IconButton icon={ArrowDown} label={`Run ${name} later`} onClick={() => move(index, index + 1)} />
                <IconButton
                  icon={X}
                  label={`Take ${name} out of the suite`}
                  onClick={() => edit({ flows: suite.flows.toSpliced(index, 1) })}
                />
              </div>
            </div>
          );
        }}
      </VirtualList>
      <div className="flex gap-1 bg-sunken p-1.5">
        <Button
          variant="ghost"
          icon={FilePlus}
          onClick={() => void saveDrafts().then(() => askForFlow({ ...scope, suiteId: suite.id }))}
        >
          New flow
        </Button>
        <Picker label="Add a flow" choices={others}>
          <Button variant="ghost" icon={Plus}>
            Add an existing flow
          </Button>
        </Picker>
      </div>
    </div>
  );
}
