import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useHistoryState } from 'wouter/use-browser-location';
import type { HookPlace } from '../../../main/app/hooks.ts';
import type { HookKind } from '../../../main/domain/project.ts';
import { askForName } from '../../components/name-prompt.tsx';
import { Code, Page, Section } from '../../components/page.tsx';
import { api, client } from '../../lib/api.ts';
import { HOOK_KINDS } from '../../lib/hook-kinds.ts';
import { openNew } from '../../lib/open-new.ts';
import { saveDrafts } from '../../state/drafts.ts';
import { useScope } from '../../state/project.ts';
import { TEMPLATES } from './templates.ts';

export function NewHook(): ReactNode {
  const scope = useScope();
  const place = useHistoryState<HookPlace | null>() ?? undefined;
  const library = useQuery(api.hooks.library.queryOptions()).data ?? [];
  const create = (kind: HookKind, script: string, initial?: string): void =>
    askForName({
      title: `New ${HOOK_KINDS[kind]} hook`,
      description: 'Flows refer to the hook by this name.',
      action: 'Create hook',
      placeholder: 'Create test user',
      initial,
      onNamed: (name) =>
        openNew(
          'hooks',
          saveDrafts().then(() => client.hooks.create.mutate({ ...scope, name, kind, script, place })),
        ),
    });

  return (
    <Page
      title="New hook"
      summary={
        <p>
          A hook is a script that prepares or cleans up test data. It runs before a flow, after it, or in a step as{' '}
          <Code>{'${hooks:Name}'}</Code>.
        </p>
      }
    >
      <Section title="Start from a template">
        <Cards
          cards={(Object.keys(HOOK_KINDS) as HookKind[]).map((kind) => ({
            name: HOOK_KINDS[kind],
            text: TEMPLATES[kind].purpose,
            choose: () => create(kind, TEMPLATES[kind].script),
          }))}
        />
      </Section>
      <Section title="Or copy one from the library">
        <Cards
          cards={library.map(({ name, description, kind, script }) => ({
            name,
            text: description,
            choose: () => create(kind, script, name),
          }))}
        />
      </Section>
    </Page>
  );
}

function Cards({ cards }: { cards: { name: string; text: string; choose(): void }[] }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(220px,1fr))] gap-2">
      {cards.map(({ name, text, choose }) => (
        <button
          key={name}
          type="button"
          onClick={choose}
          className="flex flex-col gap-0.5 rounded-lg border p-3 text-left hover:border-line-strong hover:bg-hover"
        >
          <span className="font-semibold">{name}</span>
          <span className="wrap-anywhere text-muted">{text}</span>
        </button>
      ))}
    </div>
  );
}
