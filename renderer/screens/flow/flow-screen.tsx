import { useQuery } from '@tanstack/react-query';
import { Copy, Trash2 } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { type Flow, suiteOf } from '../../../main/domain/project.ts';
import { Chip } from '../../components/chip.tsx';
import { Gone } from '../../components/gone.tsx';
import { MoreMenu } from '../../components/menu.tsx';
import { Page } from '../../components/page.tsx';
import { SaveFailure, SaveState } from '../../components/save-state.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { TitleInput } from '../../components/title-input.tsx';
import { api, client, showError } from '../../lib/api.ts';
import { openNew } from '../../lib/open-new.ts';
import { deleteWithUndo } from '../../lib/undo.ts';
import { useCommand } from '../../state/commands.ts';
import { saveDrafts } from '../../state/drafts.ts';
import { useContent, useDefinitionDraft, useScope } from '../../state/project.ts';
import { useRunSubject } from '../../state/run.tsx';
import { RecordingTab } from '../cache/recording-tab.tsx';
import { RunList } from '../runs/run-list.tsx';
import { TrackRecord } from '../runs/track-record.tsx';
import { FlowSettings } from './settings-tab.tsx';
import { VariablesTab } from './variables-tab.tsx';
import { VersionsTab } from './versions-tab.tsx';

// The editor loads while the first data is on its way.
const editor = import('./steps-tab.tsx');
const StepsTab = lazy(async () => ({ default: (await editor).StepsTab }));

export function FlowScreen(): ReactNode {
  const { id, tab } = useParams<{ id: string; tab?: string }>();
  const flow = useContent().flows.find((each) => each.id === id);
  return flow ? <FlowPage key={id} saved={flow} tab={tab} /> : <Gone noun="flow" />;
}

function FlowPage({ saved, tab }: { saved: Flow; tab: string | undefined }): ReactNode {
  const draft = useDefinitionDraft('flows', saved, client.flows.update.mutate);
  const flow = draft.value;
  const { id } = flow;
  const suite = suiteOf(useContent(), flow);
  const health = useQuery(api.runs.health.queryOptions(useScope())).data?.[id];

  const duplicate = {
    id: 'duplicate',
    label: 'Duplicate flow',
    icon: Copy,
    run: () =>
      void openNew(
        'flows',
        saveDrafts().then(() => client.flows.duplicate.mutate({ id })),
      ).catch(showError),
  };
  const remove = {
    id: 'delete',
    label: 'Delete flow',
    icon: Trash2,
    danger: true,
    run: () =>
      void deleteWithUndo(
        flow.name,
        saveDrafts().then(() => client.flows.remove.mutate({ id })),
        () => navigate(suite ? `/suites/${suite.id}` : '/'),
      ),
  };
  useCommand(duplicate);
  useCommand(remove);
  useRunSubject({ kind: 'flow', id });

  return (
    <Page
      fill
      title={<TitleInput label="Flow name" value={flow.name} onCommit={(name) => draft.edit({ name })} />}
      actions={<MoreMenu label="Flow actions" items={[duplicate, remove]} />}
      summary={
        <>
          {suite && (
            <Link href={`/suites/${suite.id}`} className="hover:text-ink">
              {suite.name}
            </Link>
          )}
          <span className="-ml-1 first:ml-0">
            {suite && '· '}Version {flow.version} · <SaveState draft={draft} />
          </span>
          {flow.labels.map((label) => (
            <Chip key={label}>{label}</Chip>
          ))}
          <span className="ml-auto flex">{health?.recent.length ? <TrackRecord {...health} /> : null}</span>
        </>
      }
    >
      <SaveFailure draft={draft} />
      <Tabs
        label="Flow"
        current={tab}
        onChange={(next) => navigate(next === 'steps' ? `/flows/${id}` : `/flows/${id}/${next}`, { replace: true })}
        tabs={[
          { id: 'steps', label: 'Steps', content: <StepsTab draft={draft} /> },
          { id: 'variables', label: 'Variables', content: <VariablesTab flow={flow} suite={suite} /> },
          { id: 'runs', label: 'Runs', content: <RunList filter={{ flowId: id }} /> },
          { id: 'recording', label: 'Recording', content: <RecordingTab flow={flow} linksToLab /> },
          { id: 'versions', label: 'Versions', content: <VersionsTab flow={flow} /> },
          { id: 'settings', label: 'Settings', content: <FlowSettings draft={draft} suite={suite} /> },
        ]}
      />
    </Page>
  );
}
