import { FilePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { Button } from '../../components/button.tsx';
import { Code, Page, Section } from '../../components/page.tsx';
import { StatusIcon } from '../../components/status.tsx';
import { rowsOf } from '../../shell/tree-rows.ts';
import { useContent, useProject } from '../../state/project.ts';
import { useTarget } from '../../state/target.ts';
import { AddApp } from '../apps/add-app.tsx';
import { askForFlow } from '../flow/create.ts';

/** Opens the first flow, or leads the way to one. */
export function HomeScreen(): ReactNode {
  const project = useProject();
  const { app } = useTarget();
  const first = rowsOf(useContent()).find(({ flow, suite }) => flow && flow.key !== suite?.setupFlow)?.flow;
  if (first) return <Redirect to={`/flows/${first.id}`} replace />;
  return (
    <Page title={`Set up ${project.name}`} summary="Two steps to a first test.">
      <Section title="1. Add your app">
        {app ? (
          <p className="flex items-center gap-2">
            <StatusIcon status="passed" /> {app.name} is ready to be tested.
          </p>
        ) : (
          <AddApp />
        )}
      </Section>
      <Section
        title="2. Write a flow"
        hint={
          <>
            A flow is one test, with a step on each line: <Code>Tap Sign in</Code>,{' '}
            <Code>Verify that “Welcome” appears</Code>.
          </>
        }
      >
        <Button
          variant={app ? 'primary' : 'secondary'}
          icon={FilePlus}
          onClick={() => askForFlow({ projectId: project.id })}
          className="self-start"
        >
          New flow
        </Button>
      </Section>
    </Page>
  );
}
