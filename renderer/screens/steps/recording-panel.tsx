import { useMutation } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Braces, Check, Eye, Play, Plus, Variable } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Flow, type Suite, suiteOf } from '../../../main/domain/project.ts';
import { Button } from '../../components/button.tsx';
import { Picker } from '../../components/picker.tsx';
import { act, client, showError } from '../../lib/api.ts';
import { useMirror } from '../../state/mirror.ts';
import { useContent, useScope } from '../../state/project.ts';
import { addStep, stopRecording } from '../../state/recording.ts';
import { useTrust } from '../../state/trust.tsx';
import { Panel } from './panels.tsx';
import { finishDemonstration } from './teach-dialog.tsx';

/** A run would have test data, and be signed in, before its first step. */
function SetupOffer(): ReactNode {
  const content = useContent();
  const ensureTrust = useTrust();
  const editedId = useMirror(({ editing }) => editing?.id);
  const isPaused = useMirror(({ view }) => view.pause !== undefined);
  const setup = useMutation({
    mutationFn: async (id: string) => (await ensureTrust()) && client.recorder.runSetup.mutate({ id }).then(() => true),
  });
  const flow = content.flows.find(({ id }) => id === editedId);
  if (!flow || isPaused || setup.data || !hasSetup(flow, suiteOf(content, flow))) return null;
  return (
    <p className="flex w-full items-center gap-2">
      <span className="flex-1">Start as a run would, with this flow’s test data?</span>
      <Button icon={Play} busy={setup.isPending} onClick={() => setup.mutate(flow.id)}>
        Run the setup
      </Button>
    </p>
  );
}

function hasSetup(flow: Flow, suite: Suite | undefined): boolean {
  const signsIn = suite && (suite.setupFlow ? suite.setupFlow !== flow.key : suite.authInstructions !== '');
  return flow.setupHooks.length > 0 || Boolean(suite?.setupHooks.length) || signsIn === true;
}

function TypeVariable({ names }: { names: string[] }): ReactNode {
  const type = (key: string): void => void client.recorder.typeVariable.mutate({ key }).catch(showError);
  return (
    <Picker label="Variables" choices={names.map((name) => ({ id: name, label: name, run: () => type(name) }))}>
      <Button variant="ghost" icon={Variable}>
        Type a variable
      </Button>
    </Picker>
  );
}

/** Where recorded steps arrive. With `demonstrated`, they are gathered here for that step. */
export function RecordingPanel({ demonstrated }: { demonstrated?: string }): ReactNode {
  const scope = useScope();
  const hooks = useContent().hooks.filter(({ kind }) => kind !== 'launch_args');
  const ensureTrust = useTrust();
  const { lines = [], pending, offers = [], variables = [] } = useMirror(({ recording }) => recording) ?? {};
  const advice = lines.at(-1)?.advice;
  const runHook = async (slug: string): Promise<unknown> =>
    (await ensureTrust()) && act(client.recorder.addHook.mutate({ slug }));

  return (
    <Panel label={demonstrated ? 'Demonstration' : 'Recording'} tone="plain">
      {demonstrated && lines.length > 0 && (
        <ol className="w-full list-inside list-decimal marker:text-muted">
          {lines.map(({ text }, index) => (
            <li key={index}>{text}</li>
          ))}
        </ol>
      )}
      <p role="status" className={clsx('flex w-full gap-2', !pending && 'text-muted')}>
        <span className="mt-1.5 size-2 shrink-0 animate-pulse rounded-full bg-bad" />
        {pending ??
          (demonstrated ? 'Do this step in the mirror, then press Done.' : 'Recording. Use the app in the mirror.')}
      </p>
      {lines.length === 0 && !pending && <SetupOffer />}
      {advice && <p className="w-full text-xs text-warn">{advice}</p>}
      {offers.map((offer) => (
        <button
          key={offer}
          type="button"
          onClick={() => void addStep(offer)}
          className="flex max-w-full items-center gap-1 rounded-full border border-line-strong bg-raised py-0.5 pr-2.5 pl-1.5 text-xs hover:border-faint"
        >
          <Plus className="size-3 text-muted" />
          <span className="truncate">{offer}</span>
        </button>
      ))}
      <div className="-ml-2 flex w-full flex-wrap items-center gap-x-1">
        <Button variant="ghost" icon={Eye} onClick={() => useMirror.setState({ isInspecting: true })}>
          Add a check
        </Button>
        {variables.length > 0 && <TypeVariable names={variables} />}
        {hooks.length > 0 && (
          <Picker
            label="Hooks"
            choices={hooks.map(({ slug, name }) => ({ id: slug, label: name, run: () => void runHook(slug) }))}
          >
            <Button variant="ghost" icon={Braces}>
              Insert a hook
            </Button>
          </Picker>
        )}
        {demonstrated && (
          <span className="-mr-2 ml-auto flex gap-2">
            <Button onClick={() => void stopRecording()}>Cancel</Button>
            <Button
              variant="primary"
              icon={Check}
              disabled={lines.length === 0 && !pending}
              onClick={() => void finishDemonstration(scope.projectId, demonstrated)}
            >
              Done
            </Button>
          </span>
        )}
      </div>
    </Panel>
  );
}
